//! A `MeasuredDir` lists a directory once. A `PrunePlan` is a pure function of that listing, and `apply` alone writes.

pub mod apply;
pub mod directory;
pub mod disk;
mod listing;
pub mod name;
pub mod plan;
pub mod records;
pub mod rules;
pub mod sessions_dir;
pub mod units;
