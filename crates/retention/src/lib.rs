//! What fills OpenClaw's sessions directories, and how to remove old archives and leftovers.

pub mod api;
#[cfg(not(target_family = "wasm"))]
pub mod prune;
