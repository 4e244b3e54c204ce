//! The record of findings, runs and outages, in SQLite. Every `now` is a wall time.

mod actions;
pub mod database;
mod findings;
mod follow;
mod gaps;
pub mod limits;
mod marks;
pub mod read;
pub mod recording;
mod runs;
mod schema;
mod sql;
mod totals;
