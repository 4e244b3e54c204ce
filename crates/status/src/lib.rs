//! Decides whether an OpenClaw session is really running, Blocked or Stale.
//!
//! A [`Listing`] is decoded into [`Row`]s. Each row, with what was [`Observed`] about it, is judged into a
//! [`Verdict`], and the verdicts make a [`Projection`]. Nothing here reads a clock or does I/O, so the server,
//! the page and JavaScript get the same answer from the same evidence.

mod acp;
mod flags;
mod lenient;
mod lifecycle;
mod listing;
mod observed;
mod policy;
mod projection;
mod query;
mod report;
mod row;
mod rules;
mod source;
mod stored;
mod time;
mod update;
mod verdict;
mod warning;

pub use acp::is_acp_key;
pub use lifecycle::{LifecycleEvent, lifecycle_status};
pub use listing::{DecodeError, Listing};
pub use observed::{BlockedRun, Observed, RunEvent, RunSignal};
pub use policy::Policy;
pub use projection::{Projection, Session};
pub use query::{Facet, Query, Tone, facet_counts};
pub use report::{OLD_AFTER, Outlook, Report};
pub use row::{AcpMetadata, AgentRuntime, AgentStatus, Goal, ObserverDigest, Row, identity};
pub use rules::{RowLookup, judge};
pub use source::{BlindSpot, Link, Problem, Source};
pub use stored::{ReportedStatus, StoredStatus, UnknownWord};
pub use time::{DAY, HOUR, InSeconds, MINUTE, Millis, SECOND, duration, timestamp};
pub use update::{Push, Update};
pub use verdict::{
    BlockedBy, Confidence, Doubt, Evidence, Flag, Presence, Rule, Status, Verdict, WaitingFor,
};
pub use warning::Warning;

/// Serde helpers for the fields of upstream's JSON.
pub mod field {
    pub use crate::lenient::{text, value};
    pub use crate::time::deserialize_timestamp as timestamp;
}
