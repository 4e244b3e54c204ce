//! The kinds of finding. `docs/findings.md` says when each is made.

use crate::ids;

ids! {
    /// In the order that they are shown: what stops many things comes before what stops one.
    FindingKind {
        AgentDegraded = "agent-degraded",
        ProviderFailing = "provider-failing",
        ChannelDown = "channel-down",
        Waiting = "waiting",
        Looping = "looping",
        Refusing = "refusing",
        Stale = "stale",
        Blocked = "blocked",
        Undelivered = "undelivered",
        JobDisabled = "job-disabled",
        JobStuck = "job-stuck",
        JobFailing = "job-failing",
        JobOverdue = "job-overdue",
        Silent = "silent",
        Overrun = "overrun",
        Queued = "queued",
        Unverified = "unverified",
        Failed = "failed",
    }
}

impl FindingKind {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.id() == id)
    }

    /// Whether it is about a run that ended badly, and so has a cause.
    pub fn is_failed_run(self) -> bool {
        matches!(self, Self::Blocked | Self::Failed)
    }
}
