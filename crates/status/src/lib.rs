//! Decides whether an OpenClaw or NanoClaw session is really running, Blocked or Stale.
//!
//! Every source becomes a [`Snapshot`] of [`Row`]s. Each row, with what was [`Observed`] about it, is judged into a
//! [`Verdict`], and the verdicts make a [`Projection`]. Nothing here reads a clock or does I/O, so the command,
//! the page and JavaScript get the same answer from the same evidence.

mod acp;
pub mod action;
pub mod blocked;
pub mod counts;
mod csv;
mod document;
mod error;
mod export;
pub mod field;
mod flags;
mod joining;
mod journal;
mod json;
mod key;
mod lifecycle;
mod listing;
pub mod nanoclaw;
mod observed;
mod policy;
mod projection;
mod query;
mod redact;
mod report;
mod request;
mod row;
mod rules;
mod several;
mod snapshot;
pub mod source;
mod standing;
mod store;
mod stored;
pub mod table;
mod time;
pub mod triage;
mod update;
mod verdict;
mod warning;

pub use acp::is_acp_key;
pub use action::{Action, Command, Controls, Ending, Message, Outcome};
pub use blocked::AuditRecord;
pub use csv::to_csv;
pub use error::{DecodeError, FIELD_LIMIT, INPUT_LIMIT, ROW_LIMIT, SQLITE_MAGIC};
pub use export::Export;
pub use journal::{Journal, RunEvent, RunSignal};
pub use key::{identity, listed_key};
pub use lifecycle::{LifecycleEvent, lifecycle_status};
pub use listing::Listing;
pub use observed::Observed;
pub use policy::{Limits, Policy};
pub use projection::{Coverage, Projection, Session};
pub use query::{Facet, Query, Tone, facet_counts};
pub use report::{OLD_AFTER, Outlook, Report};
pub use request::{Question, QuestionOption, Request, RequestKind};
pub use row::{AcpMetadata, AgentRuntime, AgentStatus, Goal, ObserverDigest, Row, Worktree};
pub use rules::{RowLookup, judge};
pub use snapshot::{Entry, Snapshot};
pub use source::{BlindSpot, Link, Problem, Source};
pub use standing::{Part, Standing};
pub use store::{Store, StoreEntry};
pub use stored::{ReportedStatus, StoredStatus, UnknownWord};
pub use time::{DAY, HOUR, InSeconds, MINUTE, Millis, SECOND, duration, timestamp};
pub use update::{Push, Update};
pub use verdict::{
    BlockedBy, Confidence, Doubt, Evidence, Flag, Presence, Rule, Status, Verdict, WaitingFor,
};
pub use warning::Warning;
