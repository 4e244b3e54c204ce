//! NanoClaw runs each session in a container, and its host stops those that look stuck. `docs/nanoclaw.md` gives
//! the rules.

mod forecast;
mod rules;
mod state;
mod sweep;
mod watch;

pub(crate) use rules::judge;
pub use state::{Ack, Inbound, Progress, State};
pub use sweep::{Limit, MOST_RETRIES, SweepEvent, TICK, Terms};
pub use watch::ContainerWatch;

/// The words that NanoClaw stores as a session's status.
pub const ACTIVE: &str = "active";
pub const CLOSED: &str = "closed";

/// The one tool whose declared timeout the host honours.
pub const BASH: &str = "Bash";
