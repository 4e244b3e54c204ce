//! NanoClaw runs each session in a container, and its host stops those that look stuck. `docs/nanoclaw.md` gives
//! the rules.

mod findings;
mod forecast;
mod rules;
mod state;
mod sweep;
mod turns;
mod watch;

pub(crate) use rules::judge;
pub use state::{Ack, Approval, Inbound, Progress, State};
pub use sweep::{Limit, MOST_RETRIES, SweepEvent, TICK, Terms};
pub use turns::{Streak, Take, Turns};
pub use watch::ContainerWatch;

/// The words that NanoClaw stores as a session's status.
pub const ACTIVE: &str = "active";
pub const CLOSED: &str = "closed";

/// The one tool whose declared timeout the host honours.
pub const BASH: &str = "Bash";
/// The tool with which an agent asks a person, and waits for the answer.
pub const QUESTION_TOOL: &str = "mcp__nanoclaw__ask_user_question";
