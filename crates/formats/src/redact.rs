//! Takes names, peer ids and free text out of an export, and leaves every verdict as it was.
//!
//! Each value is built anew from the fields listed here, so one that is added later stays out until it is listed.

mod services;

use std::collections::BTreeMap;
use std::sync::Arc;

use runvitals_status::judge::Observed;
use runvitals_status::nanoclaw::{
    ACTIVE, Approval, BASH, CLOSED, Inbound, QUESTION_TOOL, State, Take, Turns,
};
use runvitals_status::openclaw::{BLOCKED_ERROR_TEXT, RunEvidence, failure};
use runvitals_status::report::{Entry, Snapshot, SourceReport, SourceSnapshot};
use runvitals_status::session::{
    AgentRuntime, AgentStatus, Evidence, Facts, Goal, ObserverDigest, OwedReply, RepeatedCall,
    ReportedStatus, Row, StoredStatus, ToolInUse, Verdict, split_agent_key,
};
use runvitals_status::source::{Origin, Problem, Warning};

/// The parts of a key that say what kind of session it is.
const KINDS: &[&str] = &[
    "acp", "binding", "channel", "cron", "direct", "discord", "dm", "global", "group", "imessage", "main",
    "matrix", "msteams", "run", "signal", "slack", "subagent", "telegram", "thread", "topic", "unknown",
    "webchat", "whatsapp",
];
/// Upstream's own words for a state or a runtime, among them each that a rule looks for.
const WORDS: &[&str] = &[
    ACTIVE,
    BASH,
    CLOSED,
    QUESTION_TOOL,
    "acpx",
    "blocked",
    "historical",
    "interrupted",
    "session-key",
    "stuck",
    "tombstoned",
    "waiting-on-user",
];
const HIDDEN: &str = "redacted";

/// Numbers in order of appearance, and not hashes: a phone number's hash can be reversed by trying them all.
#[derive(Default)]
struct Aliases(BTreeMap<String, usize>);

pub fn redacted(snapshot: &Snapshot) -> Snapshot {
    let mut aliases = Aliases::default();
    let mut redacted = snapshot.map(|source| aliases.source(source));
    HIDDEN.clone_into(&mut redacted.title);
    redacted
}

impl Aliases {
    fn source(&mut self, source: &SourceSnapshot) -> SourceSnapshot {
        let Origin { kind, version, blind_spots, .. } = source.origin.clone();
        let origin = Origin { kind, name: HIDDEN.to_owned(), version, blind_spots };
        let id = source.name().map_or_else(|| HIDDEN.to_owned(), |name| self.alias(name.to_owned()));
        let entries = source.sessions.iter().map(|entry| self.entry(entry.clone())).collect();
        SourceReport {
            id,
            is_named: source.is_named,
            ts: source.ts,
            read_at: source.read_at,
            policy: source.policy,
            warnings: self.warnings(source.warnings.clone()),
            services: self.services(&source.services).into(),
            providers: source.providers.clone().without_errors(),
            ..SourceReport::new(origin, source.link.clone(), entries)
        }
    }

    fn warnings(&mut self, warnings: Vec<Warning>) -> Vec<Warning> {
        warnings.into_iter().map(|warning| self.warning(warning)).collect()
    }

    /// To drop a warning would hide a fault, so a new one does not compile until it is listed.
    fn warning(&mut self, warning: Warning) -> Warning {
        use Warning::*;
        let (path, detail) = (HIDDEN.to_owned(), HIDDEN.to_owned());
        match warning {
            UnreadableRow { index, key, .. } => {
                UnreadableRow { index, key: key.map(|key| self.key(key)), detail }
            }
            UnreadableSession { key, .. } => UnreadableSession { key: self.key(key), detail },
            UnreadableRecords { .. } => UnreadableRecords { path, detail },
            UnreadableStore { .. } => UnreadableStore { path, detail },
            UnimportedStore { .. } => UnimportedStore { path },
            NewerSchema { version, .. } => NewerSchema { path, version },
            SourceDown { .. } => SourceDown { problem: Problem::Unreachable { detail: None } },
            AgentDegraded { agent, .. } => AgentDegraded { agent, hint: None },
            DuplicateKey { key } => DuplicateKey { key: self.key(key) },
            MissingRows { listed: _, total: _ }
            | OnlyRecent { minutes: _ }
            | NotYetHeard { count: _ }
            | AgentsUnchecked
            | FilteredForUser
            | TimeMoved
            | Loading
            | NoStatuses
            | NoEvents
            | NoAudit
            | HostStopped => warning,
        }
    }

    fn entry(&mut self, entry: Entry) -> Entry {
        // The cause can rest on the error's text, which goes.
        let failure = entry.observed.openclaw().and_then(|it| failure(&entry.row, it)).map(Box::new);
        let mut row = self.row(Arc::unwrap_or_clone(entry.row));
        // NanoClaw names an agent's folder after its chat.
        if entry.observed.openclaw().is_none() {
            row.agent_id = row.agent_id.map(|folder| self.alias(folder));
        }
        let observed = match entry.observed {
            Observed::OpenClaw(evidence) => {
                self.run_evidence(RunEvidence { failure, ..Arc::unwrap_or_clone(evidence) }).into()
            }
            Observed::NanoClaw(state) => self.nanoclaw(*state).into(),
            Observed::Concluded(verdict) => Observed::Concluded(Box::new(self.verdict(*verdict))),
        };
        Entry { as_of: entry.as_of, muted: entry.muted, ..Entry::new(row, observed) }
    }

    fn row(&mut self, row: Row) -> Row {
        Row {
            key: self.key(row.key),
            spawned_by: row.spawned_by.map(|key| self.key(key)),
            child_sessions: row
                .child_sessions
                .map(|keys| keys.into_iter().map(|key| self.key(key)).collect()),
            status: row.status.map(|status| match status {
                ReportedStatus::Stored(stored) => ReportedStatus::Stored(self.status(stored)),
                ReportedStatus::Stale => status,
            }),
            updated_at: row.updated_at,
            started_at: row.started_at,
            ended_at: row.ended_at,
            has_active_run: row.has_active_run,
            aborted_last_run: row.aborted_last_run,
            has_active_subagent_run: row.has_active_subagent_run,
            has_automation: row.has_automation,
            restart_recovery_status: self.word(row.restart_recovery_status),
            provider_review: row.provider_review,
            subagent_run_state: self.word(row.subagent_run_state),
            kind: self.word(row.kind),
            agent_id: row.agent_id,
            model_provider: row.model_provider,
            model: row.model,
            // Clients choose run ids, and some hold a session key.
            active_run_ids: row.active_run_ids.map(|ids| self.ids(ids)),
            last_run_id: row.last_run_id.map(|id| self.alias(id)),
            session_id: row.session_id.map(|id| self.alias(id)),
            last_run_error: row.last_run_error.filter(|error| error.trim() == BLOCKED_ERROR_TEXT),
            agent_runtime: row
                .agent_runtime
                .map(|it| AgentRuntime { id: self.word(it.id), source: self.word(it.source) }),
            goal: row.goal.map(|it| Box::new(Goal { status: self.word(it.status), ..Goal::default() })),
            agent_status: row.agent_status.map(|it| {
                Box::new(AgentStatus {
                    attention: self.word(it.attention),
                    expires_at: it.expires_at,
                    ..AgentStatus::default()
                })
            }),
            observer_digest: row.observer_digest.map(|it| {
                Box::new(ObserverDigest {
                    run_id: it.run_id.map(|id| self.alias(id)),
                    health: self.word(it.health),
                    updated_at: it.updated_at,
                })
            }),
            ..Row::default()
        }
    }

    #[allow(clippy::needless_update, reason = "a field that is added later is left out")]
    fn run_evidence(&mut self, observed: RunEvidence) -> RunEvidence {
        RunEvidence {
            known_live: observed.known_live,
            open_run_ids: self.ids(observed.open_run_ids),
            open_run_heard_at: observed.open_run_heard_at,
            awaits_approval: observed.awaits_approval,
            awaits_answer: observed.awaits_answer,
            active_at: observed.active_at,
            listed_live_at: observed.listed_live_at,
            idle_since: observed.idle_since,
            quiet_since: observed.quiet_since,
            unfinished_run_at: observed.unfinished_run_at,
            blocked_by: observed.blocked_by,
            is_proven_idle: observed.is_proven_idle,
            run_started_at: observed.run_started_at,
            tool: observed.tool.map(|it| ToolInUse { name: self.word(it.name) }),
            repeated_call: observed.repeated_call.map(|it| {
                Box::new(RepeatedCall { tool: self.alias(it.tool), count: it.count, since: it.since })
            }),
            owed_reply: observed.owed_reply.map(|it| {
                Box::new(OwedReply { since: it.since, channel: self.word(it.channel), is_lost: it.is_lost })
            }),
            failure: observed.failure,
            ..RunEvidence::default()
        }
    }

    fn nanoclaw(&mut self, state: State) -> State {
        let message =
            |Inbound { progress, wakes, recurs, tries, received_at, not_before, ack, claimed_at }| Inbound {
                progress,
                wakes,
                recurs,
                tries,
                received_at,
                not_before,
                ack,
                claimed_at,
            };
        let turns = |turns: Turns| Turns {
            tool_started_at: turns.tool_started_at,
            announced_at: turns.announced_at,
            takes: turns.takes.iter().map(|take| Take { at: take.at, is_chat: take.is_chat }).collect(),
            sent_at: turns.sent_at,
            replied_at: turns.replied_at,
            errors: turns.errors,
            lost: turns.lost,
            unsent: turns.unsent,
        };
        let approval = |Approval { asked_at, expires_at }| Approval { asked_at, expires_at };
        State {
            unreadable: state.unreadable,
            container_runs: state.container_runs,
            host_until: state.host_until,
            host_has_left: state.host_has_left,
            started_at: state.started_at,
            woken_by: state.woken_by,
            heartbeat_at: state.heartbeat_at,
            tool: self.word(state.tool),
            tool_timeout_ms: state.tool_timeout_ms,
            messages: state.messages.into_iter().map(message).collect(),
            stops_seen: state.stops_seen,
            turns: state.turns.map(turns),
            asked_at: state.asked_at,
            approvals: state.approvals.into_iter().map(approval).collect(),
        }
    }

    /// Only a NanoClaw session's verdict is ever stored.
    fn verdict(&mut self, verdict: Verdict) -> Verdict {
        let Evidence { live_run, last_activity_at, limit_ms, quiet_since, waiting_for, nanoclaw, .. } =
            verdict.evidence;
        let nanoclaw = nanoclaw.map(|facts| {
            Box::new(Facts {
                container_runs: facts.container_runs,
                host_stopped: facts.host_stopped,
                claimed_at: facts.claimed_at,
                turn_since: facts.turn_since,
                heartbeat_at: facts.heartbeat_at,
                tool: self.word(facts.tool),
                tries: facts.tries,
                loop_stops: facts.loop_stops,
                forecast: facts.forecast,
            })
        });
        Verdict {
            status: verdict.status,
            stored_status: verdict.stored_status.map(|status| self.status(status)),
            rule: verdict.rule,
            confidence: verdict.confidence,
            flags: verdict.flags,
            needs_attention: verdict.needs_attention,
            findings: verdict.findings,
            muted: verdict.muted,
            host_verdict: verdict.host_verdict,
            evidence: Evidence {
                live_run,
                last_activity_at,
                limit_ms,
                quiet_since,
                waiting_for,
                nanoclaw,
                ..Evidence::NONE
            },
            recheck_at: verdict.recheck_at,
        }
    }

    fn status(&mut self, status: StoredStatus) -> StoredStatus {
        match status {
            StoredStatus::Other(_) if !WORDS.contains(&status.as_str()) => {
                ReportedStatus::from_word(&self.alias(status.as_str().to_owned())).stored().clone()
            }
            known => known,
        }
    }

    fn key(&mut self, key: String) -> String {
        let kept_parts = if split_agent_key(&key).is_some() { 2 } else { 0 };
        let hide = |(index, part): (usize, &str)| {
            let is_kept = index < kept_parts || part.is_empty() || is_among(KINDS, part);
            if is_kept { part.to_owned() } else { self.alias(part.to_owned()) }
        };
        key.split(':').enumerate().map(hide).collect::<Vec<_>>().join(":")
    }

    fn word(&mut self, word: Option<String>) -> Option<String> {
        word.map(
            |word| if is_among(WORDS, &word) || is_among(KINDS, &word) { word } else { self.alias(word) },
        )
    }

    fn ids(&mut self, ids: Vec<String>) -> Vec<String> {
        ids.into_iter().map(|id| self.alias(id)).collect()
    }

    fn alias(&mut self, text: String) -> String {
        let next = self.0.len() + 1;
        format!("id{}", self.0.entry(text).or_insert(next))
    }
}

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|known| word.trim().eq_ignore_ascii_case(known))
}
