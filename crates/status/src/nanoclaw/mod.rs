//! NanoClaw runs each session in a container, and its host stops those that look stuck. `docs/nanoclaw.md` gives
//! the rules.

mod forecast;
mod rules;
mod state;
mod sweep;
mod watch;

pub use forecast::Forecast;
pub use rules::Facts;
pub(crate) use rules::judge;
pub use state::{Ack, Inbound, Progress, State};
pub use sweep::{Event, HostVerdict, Limit, MOST_RETRIES, TICK, Terms};
pub use watch::Watch;

/// The words that NanoClaw stores as a session's status.
pub const ACTIVE: &str = "active";
pub const CLOSED: &str = "closed";

/// The one tool whose declared timeout the host honours.
pub(crate) const BASH: &str = "Bash";
