//! A session's row, the verdict on it, and the limits that it is judged by.

mod activity;
mod container;
mod facet;
mod key;
mod policy;
mod row;
mod stored;
mod verdict;

pub use self::activity::{OwedReply, RepeatedCall, RunFailure, ToolInUse};
pub use self::container::{Facts, Forecast, HostVerdict};
pub use self::facet::{Facet, Tone};
pub use self::key::{as_listed, identity, identity_in, job_of_key, listed_key, split_agent_key};
pub use self::policy::{Limits, Policy};
pub use self::row::bounded::{self, FIELD_LIMIT};
pub use self::row::{
    AcpMetadata, AgentRuntime, AgentStatus, Dollars, Goal, ObserverDigest, ProviderReview, Row, Worktree,
};
pub use self::stored::{ReportedStatus, StoredStatus, UnknownWord};
pub use self::verdict::{
    BlockedBy, Doubt, Evidence, Flag, Hold, Presence, Rule, Status, Verdict, WaitingFor,
};
