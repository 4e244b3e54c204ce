//! What the rules conclude about a session. All of it is data: only the i18n crate makes sentences.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::field::{length, timestamp};
use crate::finding::{Blame, Confidence, FindingKind, SessionFinding};
use crate::ids;
use crate::session::{Facts, HostVerdict, OwedReply, RepeatedCall, RunFailure, StoredStatus, ToolInUse};
use crate::time::Millis;

ids! {
    /// The status shown, most urgent first.
    Status {
        Stale = "stale",
        Blocked = "blocked",
        Unknown = "unknown",
        Running = "running",
        Queued = "queued",
        Failed = "failed",
        Timeout = "timeout",
        Killed = "killed",
        Done = "done",
        Idle = "idle",
    }
}

ids! {
    /// The rule that decided the status.
    Rule {
        BlockedLiveness = "blocked-liveness",
        LiveRun = "live-run",
        UnfinishedRun = "unfinished-run",
        LiveSubagent = "live-subagent",
        ExternalRuntime = "external-runtime",
        WithinGrace = "within-grace",
        NoLiveRun = "no-live-run",
        WakeGrace = "wake-grace",
        ClaimStuck = "claim-stuck",
        SilentTooLong = "silent-too-long",
        ClaimOrphaned = "claim-orphaned",
        InTool = "in-tool",
        ToolOverdue = "tool-overdue",
        LaterTurn = "later-turn",
        TurnHung = "turn-hung",
        TurnLost = "turn-lost",
        Due = "due",
        RetryPending = "retry-pending",
        TurnError = "turn-error",
        DeliveryFailed = "delivery-failed",
        ReplyUnsent = "reply-unsent",
        TaskEnded = "task-ended",
        MessageFailed = "message-failed",
        StoppedUnanswered = "stopped-unanswered",
        RetriesExhausted = "retries-exhausted",
        Unreadable = "unreadable",
        Stored = "stored",
    }
}

ids! {
    /// What a status cannot express. Declared in the order of their ids, which is the order of `flags`.
    Flag {
        ClockSkew = "clock-skew",
        Live = "live",
        Recovering = "recovering",
        Silent = "silent",
        Starting = "starting",
        Unverified = "unverified",
        Waiting = "waiting",
    }
}

ids! {
    Presence {
        Present = "present",
        Absent = "absent",
        Unknown = "unknown",
    }
}

ids! {
    /// How we know that a run ended blocked.
    BlockedBy {
        Event = "event",
        Audit = "audit",
        ErrorText = "error-text",
    }
}

ids! {
    /// Why a Stale verdict is only probable.
    Doubt {
        IdlenessUnproven = "idleness-unproven",
        NoTime = "no-time",
        Recovering = "recovering",
        EndRecorded = "end-recorded",
    }
}

ids! {
    /// Why a session takes no more work.
    Hold {
        Tombstoned = "tombstoned",
        ProviderReview = "provider-review",
    }
}

ids! {
    /// Why a person is needed.
    WaitingFor {
        Approval = "approval",
        Question = "question",
        Goal = "goal",
        Attention = "attention",
        Observer = "observer",
        Stuck = "stuck",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    pub status: Status,
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub stored_status: Option<StoredStatus>,
    pub rule: Rule,
    pub confidence: Confidence,
    pub flags: Vec<Flag>,
    /// Whether it has a finding, and is not muted.
    pub needs_attention: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub findings: Vec<SessionFinding>,
    /// The config mutes its findings.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub muted: bool,
    /// For a NanoClaw container that runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub host_verdict: Option<HostVerdict>,
    pub evidence: Evidence,
    /// When time alone would next change this verdict.
    #[serde(deserialize_with = "timestamp")]
    pub recheck_at: Option<Millis>,
}

/// Holds times and not ages, so that a verdict stays equal while only the clock moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Evidence {
    pub live_run: Presence,
    #[serde(default, deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub last_activity_at: Option<Millis>,
    /// The policy limit that goes with the rule.
    #[serde(default, deserialize_with = "length", skip_serializing_if = "Option::is_none")]
    pub limit_ms: Option<Millis>,
    /// Since when we have watched it say `running` with no live run.
    #[serde(default, deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub idle_since: Option<Millis>,
    /// Since when we have watched its live run send no event.
    #[serde(default, deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub quiet_since: Option<Millis>,
    /// The start of a run that counts as live only because the audit log shows no end to it.
    #[serde(default, deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub unfinished_run_at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked_by: Option<BlockedBy>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub doubts: Vec<Doubt>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub waiting_for: Vec<WaitingFor>,
    /// The source's own records show that none of its runs is alive, though its row does not.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub is_proven_idle: bool,
    /// When its live run began, if that is not the row's `startedAt`, which a retry moves.
    #[serde(default, deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub run_started_at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool: Option<ToolInUse>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeated_call: Option<Box<RepeatedCall>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owed_reply: Option<Box<OwedReply>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Box<RunFailure>>,
    /// For a NanoClaw session that is open and could be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nanoclaw: Option<Box<Facts>>,
}

impl Verdict {
    pub fn with_findings(self, findings: Vec<SessionFinding>) -> Self {
        Self { needs_attention: !findings.is_empty() && !self.muted, findings, ..self }
    }

    /// Muting a session with no finding changes nothing.
    pub fn muted(self) -> Self {
        Self { needs_attention: false, muted: !self.findings.is_empty(), ..self }
    }

    /// What this finding of the session may follow from.
    pub fn blame(&self, finding: &SessionFinding) -> Option<Blame> {
        match finding.kind {
            FindingKind::Undelivered => {
                self.evidence.owed_reply.as_ref()?.channel.clone().map(Blame::Channel)
            }
            kind if kind.is_failed_run() => {
                self.evidence.failure.as_ref()?.provider.clone().map(Blame::Provider)
            }
            _ => None,
        }
    }

    /// A verdict that was due to be read again by `ts` stands as it was just before.
    pub fn last_held_before(&self, ts: Millis) -> Option<Millis> {
        self.recheck_at.filter(|&due| due <= ts).map(|due| due - 1)
    }
}

impl Evidence {
    pub const NONE: Self = Self {
        live_run: Presence::Unknown,
        last_activity_at: None,
        limit_ms: None,
        idle_since: None,
        quiet_since: None,
        unfinished_run_at: None,
        blocked_by: None,
        doubts: vec![],
        waiting_for: vec![],
        is_proven_idle: false,
        run_started_at: None,
        tool: None,
        repeated_call: None,
        owed_reply: None,
        failure: None,
        nanoclaw: None,
    };

    /// For a verdict that rests on the grace. `None` if its row has no time.
    pub fn grace_began_at(&self) -> Option<Millis> {
        self.last_activity_at.map(|at| self.idle_since.map_or(at, |idle_since| idle_since.min(at)))
    }
}

impl Flag {
    pub fn needs_attention(self) -> bool {
        matches!(self, Self::Waiting | Self::Unverified | Self::Silent)
    }
}
