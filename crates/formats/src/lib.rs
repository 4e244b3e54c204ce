//! The files that runvitals reads and writes. Whatever it reads becomes a snapshot, through [`input::decode`].

pub mod csv;
mod document;
pub mod error;
pub mod export;
pub mod input;
mod json;
pub mod listing;
pub mod projection;
pub mod redact;
pub mod store;
