//! An OpenClaw gateway client that does no I/O, and only reads unless it is told that it may act.
//!
//! A driver owns the socket, the clock and storage. It feeds the [`Client`](client::Client) through the `handle_` methods,
//! carries out each effect from `poll_effect`, and calls again after `next_wait`.
//! The browser and the CLI drive the same machine, reconnects included.
//!
//! Each of these modules uses only those after it: `client`, `sync`, `sessions` and `commands`, `replies`, `connection`.

pub mod client;
pub mod commands;
pub mod connection;
mod replies;
mod sessions;
mod sync;
