//! Reaching a gateway and talking to it: its address, signing in, frames and calls.

pub(crate) mod backoff;
pub(crate) mod calls;
pub mod config;
pub mod device;
pub mod endpoint;
pub(crate) mod frame;
pub mod handshake;
pub(crate) mod hello;
pub mod stopwatch;
