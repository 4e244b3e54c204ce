//! An OpenClaw gateway client that does no I/O, and only reads unless it is told that it may act.
//!
//! A driver owns the socket, the clock and storage. It feeds the [`Client`] through the `handle_` methods,
//! carries out each [`Effect`] from [`Client::poll_effect`], and calls again after [`Client::next_wait`].
//! The browser and the CLI drive the same machine, reconnects included.

mod access;
mod agents;
mod audit;
mod backoff;
mod calls;
mod client;
mod desk;
mod device;
mod endpoint;
mod events;
mod follow;
mod frame;
mod handshake;
mod hello;
mod judgement;
mod page_size;
mod pending;
mod refresh;
mod roster;
mod scan;
mod stopwatch;
mod tracked;
mod unfinished;
mod user;
mod watch;

pub use client::{Client, Config, Effect};
pub use desk::Ticket;
pub use device::{Device, DeviceError};
pub use endpoint::{Endpoint, EndpointError};
pub use handshake::{Credentials, Profile};
pub use stopwatch::Stopwatch;
