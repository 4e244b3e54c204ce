//! What OpenClaw's session archives cost, and how to be rid of the old ones.
//!
//! A `Survey` lists a directory once. A `Plan` is a pure function of that listing, and `apply` alone writes.

pub mod api;
#[cfg(not(target_family = "wasm"))]
mod sweep;

#[cfg(not(target_family = "wasm"))]
pub use sweep::*;
