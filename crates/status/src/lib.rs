//! Decides whether an OpenClaw or NanoClaw session is really running, Blocked or Stale.
//!
//! A [`session::Row`] and what was [`judge::Observed`] about it are judged into a [`session::Verdict`], and the judged
//! sessions of each source make a [`report::Report`]. Nothing here reads a clock or does I/O, so the command, the page
//! and JavaScript get the same answer from the same evidence.

pub mod action;
pub mod field;
pub mod finding;
mod ids;
pub mod judge;
pub mod nanoclaw;
pub mod openclaw;
pub mod report;
pub mod session;
pub mod source;
pub mod time;
