//! The rules for an OpenClaw session, and the evidence that they rest on.

mod acp;
pub mod audit;
mod evidence;
mod flags;
mod journal;
mod lifecycle;
mod rules;

pub use self::acp::is_acp_key;
pub(crate) use self::acp::overlay;
pub use self::audit::AuditRecord;
pub use self::evidence::RunEvidence;
pub use self::journal::{Journal, RunEvent, RunSignal};
pub use self::lifecycle::{LifecycleEvent, lifecycle_status};
pub use self::rules::{BLOCKED_ERROR_TEXT, RowLookup, judge};
