//! One console's signals. Each is provided as context, and its `get` finds it again.

pub mod attention;
pub mod board;
pub mod connection;
pub mod host;
mod language_files;
pub mod last_snapshot;
pub mod news;
pub mod opener;
pub mod overlays;
pub mod preferences;
pub mod sign_out;
pub mod text;
pub mod ticking;
mod until;
