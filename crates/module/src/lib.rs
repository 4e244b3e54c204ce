//! Links the console. It is a crate of its own because cargo skips link-time optimisation for a library that
//! Rust programs can use too.

#[cfg(target_family = "wasm")]
use runvitals_ui as _;
