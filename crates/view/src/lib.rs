//! The state of a console: what is shown, in what order, and what the operator has set aside.
//! Whatever depends on every session is kept up to date from a report's changes.

pub mod address;
pub mod answers;
pub mod batch;
pub mod chart;
pub mod checklist;
pub mod column;
pub mod family;
pub mod filter;
pub mod findings;
pub mod fix;
pub mod history;
pub mod jobs;
pub mod list;
pub mod marks;
pub mod search;
pub mod secret;
pub mod selection;
pub mod sort;
pub mod tally;
pub mod timeline;
pub mod usage;
