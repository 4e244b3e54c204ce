//! The console. Each instance lives in its own shadow root, and owns its sockets and timers.
//!
//! A Leptos app uses [`Console`] and [`Badge`]. The page and the custom elements come in through `element::bindings`.
//! Each module uses only those before it in this list: `browser`, `feeds`, `state`, `components`, `element`.

mod browser;
mod components;
mod element;
mod feeds;
mod state;

pub use runvitals_status as status;

pub use self::element::{Badge, Console};
pub use self::feeds::Feed;
pub use self::feeds::polled::Polling;
pub use self::state::host::{Event, Settings, Theme};
