//! The browser's own services. Nothing here is reactive.

pub mod cache;
pub mod clipboard;
pub mod clock;
pub mod files;
pub mod intl;
pub mod js;
pub mod notifications;
pub mod storage;
