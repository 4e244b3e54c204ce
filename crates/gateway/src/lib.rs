//! A read-only OpenClaw gateway client that does no I/O.
//!
//! A driver owns the socket, the clock and storage. It feeds the [`Client`] through the `handle_` methods,
//! carries out each [`Effect`] from [`Client::poll_effect`], and calls again after [`Client::next_wait`].
//! The browser and the CLI drive the same machine, reconnects included.

mod audit;
mod backoff;
mod calls;
mod client;
mod device;
mod endpoint;
mod events;
mod follow;
mod frame;
mod handshake;
mod refresh;
mod roster;
mod scan;
mod stopwatch;
mod watch;

pub use client::{Client, Config, Effect};
pub use device::{Device, DeviceError};
pub use endpoint::{Endpoint, EndpointError};
pub use handshake::{Credentials, Profile};
pub use stopwatch::Stopwatch;
