//! The components. They lay out what the status, view and i18n crates decide, and decide nothing themselves.

pub mod badge;
pub mod controls;
pub mod findings;
pub mod jobs;
pub mod running;
pub mod summary;
pub mod tabs;
