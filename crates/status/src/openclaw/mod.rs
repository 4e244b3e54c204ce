//! The rules for OpenClaw's sessions, jobs, channels and providers, and the evidence that they rest on.

mod acp;
pub mod audit;
mod channels;
mod evidence;
mod failure_streak;
mod flags;
mod job_record;
mod jobs;
mod journal;
mod lifecycle;
mod providers;
mod rules;
mod run_work;
mod services;
mod session_findings;

pub use self::acp::is_acp_key;
pub(crate) use self::acp::overlay;
pub use self::audit::{AuditRecord, LoggedRun, ToolRecord};
pub use self::channels::{Channel, LostDeliveries};
pub use self::evidence::RunEvidence;
pub use self::failure_streak::logged_failure;
pub use self::job_record::{JobRecord, JobState};
pub use self::jobs::{Job, JobContext, JobOutcome};
pub use self::journal::{Journal, LogReading, RunEvent, RunSignal};
pub use self::lifecycle::{LifecycleEvent, lifecycle_status};
pub use self::providers::ProviderLog;
pub use self::rules::{BLOCKED_ERROR_TEXT, RowLookup, judge};
pub use self::run_work::ToolCall;
pub use self::services::Services;
pub use self::session_findings::failure;
pub(crate) use self::session_findings::undelivered;
