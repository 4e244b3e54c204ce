//! Made-up rows and evidence that the real rules judge into every status, flag and kind of finding.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use runvitals_formats::input::decode_listing;
use runvitals_status::finding::{Check, CheckState};
use runvitals_status::judge::Observed;
use runvitals_status::nanoclaw;
use runvitals_status::nanoclaw::{Ack, Inbound, Progress};
use runvitals_status::openclaw::{Channel, Job, JobOutcome, RunEvidence, Services};
use runvitals_status::report::{Entry, SourceReport, SourceSnapshot};
use runvitals_status::session::{BlockedBy, OwedReply, RepeatedCall, Row};
use runvitals_status::source::{Link, Origin, Warning};
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::{Value, json};

use super::{ReportSender, RunningSource, Source, SourceOptions};
use crate::clock;

const BLOCKED: &str = "agent:support:slack:channel:escalations";
const SILENT: &str = "agent:research:subagent:crawl-pricing";
const LOOPING: &str = "agent:ops:deploy-watch";
const UNDELIVERED: &str = "agent:support:telegram:direct:orders";
const NANOCLAW: &str = "sess-family-chat";
const NANOCLAW_QUEUED: &str = "sess-shopping-list";
const SILENT_FOR_MINUTES: Millis = 14;

pub struct Demo;

impl Source for Demo {
    fn id(&self) -> String {
        "demo".to_owned()
    }

    fn directories(&self) -> Vec<PathBuf> {
        vec![]
    }

    fn start(self: Box<Self>, options: &SourceOptions) -> Result<RunningSource> {
        let now = clock::wall();
        let source =
            SourceReport { id: self.id(), ..snapshot(now).judge(options.limits, options.chosen_time, now) };
        Ok(RunningSource::read_only(ReportSender::new(Arc::new(source.into()))))
    }
}

fn snapshot(now: Millis) -> SourceSnapshot {
    let entry = |row: Row| match &*row.key {
        BLOCKED => {
            Entry::new(row, RunEvidence { blocked_by: Some(BlockedBy::Audit), ..RunEvidence::default() })
        }
        SILENT => {
            let quiet_since = Some(now - SILENT_FOR_MINUTES * MINUTE);
            Entry::new(row, RunEvidence { quiet_since, ..RunEvidence::default() })
        }
        LOOPING => {
            let call = RepeatedCall { tool: "read".to_owned(), count: 107, since: Some(now - 11 * MINUTE) };
            Entry::new(row, RunEvidence { repeated_call: Some(call.into()), ..RunEvidence::default() })
        }
        UNDELIVERED => {
            let reply = OwedReply {
                since: Some(now - 18 * MINUTE),
                channel: Some("telegram".to_owned()),
                is_lost: true,
            };
            Entry::new(row, RunEvidence { owed_reply: Some(reply.into()), ..RunEvidence::default() })
        }
        NANOCLAW_QUEUED => {
            let message = Inbound {
                wakes: true,
                received_at: Some(now - 25 * MINUTE),
                progress: Progress::Pending,
                ..Inbound::default()
            };
            Entry::new(row, nanoclaw::State { messages: vec![message], ..nanoclaw::State::default() })
        }
        NANOCLAW => Entry::new(row, woken_over_a_claim(now)),
        _ => Entry::new(row, Observed::default()),
    };
    let rows = decode_listing(&rows(now).to_string()).expect("the demo's rows are a listing").rows;
    SourceReport {
        ts: now,
        warnings: vec![Warning::AgentDegraded { agent: "archive".to_owned(), hint: None }],
        services: services(now).into(),
        ..SourceReport::new(Origin::default(), Link::Demo, rows.into_iter().map(entry).collect())
    }
}

fn services(now: Millis) -> Services {
    let ago = |minutes: Millis| Some(now - minutes * MINUTE);
    let job = |id: &str, name: &str| Job {
        id: id.to_owned(),
        name: Some(name.to_owned()),
        agent_id: Some("ops".to_owned()),
        session_key: Some(format!("agent:ops:cron:{id}")),
        is_enabled: true,
        last_run_at: ago(300),
        last_outcome: Some(JobOutcome::Ok),
        next_run_at: ago(-60),
        ..Job::default()
    };
    let failing = |job: Job, error: &str, consecutive_errors, minutes| Job {
        last_outcome: Some(JobOutcome::Error),
        last_error: Some(error.to_owned()),
        last_run_at: ago(minutes),
        consecutive_errors,
        ..job
    };
    let switched_off = Job {
        is_enabled: false,
        auto_disabled_at: ago(400),
        next_run_at: None,
        ..job("invoices", "Send invoices")
    };
    let telegram = Channel {
        id: "telegram".to_owned(),
        label: Some("Telegram".to_owned()),
        down_since: ago(20),
        has_ended: true,
        error: Some("Unauthorized".to_owned()),
        ..Channel::default()
    };
    Services {
        checks: Check::ALL.iter().map(|&check| (check, CheckState::Done)).collect(),
        jobs: vec![
            job("certificate-expiry", "Certificate expiry"),
            failing(job("backup-check", "Backup check"), "The backup host refused the login.", 4, 47),
            failing(switched_off, "LLM request timed out.", 10, 400),
            Job { running_at: ago(190), is_run_live: Some(false), ..job("inbox-sweep", "Inbox sweep") },
            Job { next_run_at: ago(35), ..job("price-watch", "Price watch") },
        ],
        is_scheduler_on: true,
        channels: vec![telegram],
        ..Services::default()
    }
}

fn woken_over_a_claim(now: Millis) -> nanoclaw::State {
    let claimed_at = Some(now - 4 * MINUTE);
    let (progress, ack) = (Progress::Pending, Some(Ack::Claimed));
    let message =
        Inbound { progress, wakes: true, received_at: claimed_at, ack, claimed_at, ..Inbound::default() };
    let woken_by = Some(now - 20 * SECOND);
    nanoclaw::State { container_runs: true, woken_by, messages: vec![message], ..nanoclaw::State::default() }
}

fn rows(now: Millis) -> Value {
    let row = |key: &str, label: &str, status: &str, minutes_ago: Millis, extra: Value| {
        let mut row = json!({
            "key": key, "label": label, "status": (!status.is_empty()).then_some(status), "model": "demo-large",
            "updatedAt": now - minutes_ago * MINUTE, "hasActiveRun": false, "activeRunIds": [],
        });
        for (field, value) in extra.as_object().into_iter().flatten() {
            row[field] = value.clone();
        }
        row
    };
    let live = || json!({"hasActiveRun": true, "activeRunIds": ["demo"]});
    let error = |text: &str| json!({"lastRunError": text});
    let goal =
        json!({"goal": {"status": "blocked", "lastStatusNote": "I need the staging database password."}});
    let plain = || Value::Null;
    let refused = || json!({"modelProvider": "acme", "lastRunError": "Authentication failed (provider returned HTTP 401)."});
    let for_nine_hours =
        json!({"hasActiveRun": true, "activeRunIds": ["demo"], "startedAt": now - 9 * 60 * MINUTE});
    json!([
        row("agent:sales:slack:channel:leads", "New leads", "failed", 6, refused()),
        row("agent:sales:main", "Sales", "failed", 8, refused()),
        row(LOOPING, "Watch the deploy", "running", 0, live()),
        row(UNDELIVERED, "Order questions", "done", 18, plain()),
        row("agent:research:index-papers", "Index the papers", "running", 1, for_nine_hours),
        row(
            "agent:main:trip-planning",
            "Trip planning",
            "failed",
            900,
            json!({"restartRecoveryStatus": "tombstoned"})
        ),
        json!({
            "key": NANOCLAW_QUEUED, "label": "Shopping list (NanoClaw)", "agentId": "family", "status": nanoclaw::ACTIVE,
            "updatedAt": now - 25 * MINUTE,
        }),
        row("agent:main:cron:morning-digest", "Morning digest", "running", 19 * 60, plain()),
        row(
            "agent:ops:telegram:direct:on-call",
            "On-call questions",
            "running",
            9,
            json!({"abortedLastRun": true})
        ),
        row(
            BLOCKED,
            "Escalations",
            "failed",
            12,
            error("Context overflow: the prompt is too large for the model.")
        ),
        row("agent:ops:migrate-billing", "Migrate the billing tables", "done", 26, goal),
        row(SILENT, "Crawl pricing pages", "running", SILENT_FOR_MINUTES, live()),
        row("agent:codex:acp:flaky-tests", "Fix the flaky tests", "running", 3 * 60, json!({"acp": {}})),
        row("agent:main:main", "Main", "running", 1, live()),
        row(
            "agent:research:market-report",
            "Market report",
            "running",
            15,
            json!({"hasActiveSubagentRun": true})
        ),
        json!({
            "key": NANOCLAW, "label": "Family chat (NanoClaw)", "agentId": "family", "status": nanoclaw::ACTIVE,
            "updatedAt": now - 20 * SECOND,
        }),
        row("agent:support:discord:channel:help", "Help channel", "queued", 0, plain()),
        row("agent:main:release-notes", "Release notes", "done", 2, live()),
        row(
            "agent:ops:cron:backup-check",
            "Backup check",
            "failed",
            47,
            error("The backup host refused the login.")
        ),
        row("agent:research:transcribe-calls", "Transcribe calls", "timeout", 95, plain()),
        row("agent:main:draft-reply", "Draft a reply", "killed", 130, plain()),
        row("agent:ops:cron:certificate-expiry", "Certificate expiry", "done", 300, plain()),
        row("agent:ops:imported-runbook", "Imported runbook", "done", -30, plain()),
        row("agent:main:long-task", "From a later release", "hibernating", 600, plain()),
        row("agent:support:main", "Support", "", 2000, plain()),
    ])
}
