//! Decides which alerts are due, words them for each target, and queues them. Only `store` touches a file.

pub mod alert;
mod ending;
mod open_troubles;
pub mod outbox;
pub mod payload;
pub mod rules;
pub mod schedule;
pub mod store;
mod tracker;
pub mod trouble;
mod wording;
