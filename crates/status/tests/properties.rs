//! Seeded property tests.

mod common;

use common::*;
use proptest::option::of;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use runvitals_formats::projection::Projection;
use runvitals_formats::redact::redacted;
use runvitals_formats::{export, input};
use runvitals_status::judge::Session;
use runvitals_status::openclaw::{Journal, RunEvent, RunSignal, is_acp_key, lifecycle_status};
use runvitals_status::report::{Entry, Snapshot, SourceReport, SourceSnapshot};
use runvitals_status::session::{Limits, Policy, Row, Status};
use runvitals_status::time::{DAY, Millis};
use serde_json::{Value, json};

const KNOWN: &[&str] =
    &["running", "queued", "done", "failed", "killed", "timeout", "blocked", "interrupted"];

fn time() -> impl Strategy<Value = Millis> + Clone {
    prop_oneof![8 => NOW - 2 * GRACE..NOW + GRACE, 2 => NOW - 2 * DAY..NOW, 1 => any::<i64>()]
}

prop_compose! {
    fn any_row()(
        key in select(&["agent:main:a", "agent:main:cron:a", "agent:x:acp:a", "global"][..]),
        status in select(KNOWN),
        (updated, started, ended) in (of(time()), of(time()), of(time())),
        (active, aborted, subagent) in any::<(Option<bool>, Option<bool>, Option<bool>)>(),
        run_ids in of(select(vec![vec![], vec!["r1"]])),
        last_run in of(select(&["r1", "r2"][..])),
        error in of(select(&["Tool crashed", "Agent run blocked before producing a usable result."][..])),
        attention_ends in of(time()),
    ) -> Row {
        row(json!({
            "key": key, "status": status, "updatedAt": updated, "startedAt": started, "endedAt": ended,
            "hasActiveRun": active, "abortedLastRun": aborted, "hasActiveSubagentRun": subagent,
            "activeRunIds": run_ids, "lastRunId": last_run, "lastRunError": error,
            "agentStatus": attention_ends.map(|end| json!({"attention": "hand", "expiresAt": end})),
        }))
    }
}

prop_compose! {
    fn any_lifecycle()(
        phase in select(&["start", "end", "error", "finishing", "waiting-approval", "stale"][..]),
        stop in of(select(&["stop", "rpc", "aborted", "restart", "timeout", "superseded", "end_turn", "stale"][..])),
        liveness in of(select(&["blocked", "working", "paused", "abandoned", "stale"][..])),
        status in of(select(&["cancelled", "timed_out", "failed", "stale"][..])),
        timeout in of(select(&["queue", "provider", "stale"][..])),
        (aborted, provider_started, yielded) in any::<(Option<bool>, Option<bool>, Option<bool>)>(),
    ) -> Value {
        json!({
            "phase": phase, "stopReason": stop, "livenessState": liveness, "status": status, "timeoutPhase": timeout,
            "aborted": aborted, "providerStarted": provider_started, "yielded": yielded,
        })
    }
}

prop_compose! {
    fn watched_row()(
        row in any_row(),
        events in prop::collection::vec((select(&["r1", "r2"][..]), NOW - 3 * GRACE..NOW, any_lifecycle()), 0..4),
        listed_at in of(NOW - 3 * GRACE..NOW),
    ) -> (Row, Journal) {
        let mut journal = Journal::default();
        for (run_id, at, data) in events {
            let signal = RunSignal::Lifecycle(parse(&data));
            journal.record_event(RunEvent { run_id: run_id.into(), session_id: None, at, signal });
        }
        if let Some(ts) = listed_at {
            journal.record_listing(None, &row, ts, GRACE);
        }
        (row, journal)
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(92697),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn only_three_changes_are_made_to_a_known_status((row, journal) in watched_row()) {
        let change = (row.stored_status().unwrap().as_str(), verdict_at(&row, &journal, NOW).status.id());
        let allowed = [("running", "stale"), ("failed", "blocked"), ("interrupted", "failed")];
        prop_assert!(change.0 == change.1 || allowed.contains(&change), "{change:?}");
    }

    #[test]
    fn a_live_run_a_live_subagent_or_an_acp_key_is_never_stale((row, journal) in watched_row()) {
        let is_exempt = row.has_live_run() || row.has_live_subagent() || is_acp_key(&row.key);
        prop_assert!(!is_exempt || verdict_at(&row, &journal, NOW + DAY).status != Status::Stale);
    }

    #[test]
    fn time_alone_changes_nothing_before_the_recheck((row, journal) in watched_row()) {
        let verdict = verdict_at(&row, &journal, NOW);
        let last_unchanged = verdict.recheck_at.map_or(NOW + 365 * DAY, |recheck_at| recheck_at - 1);
        prop_assert!(last_unchanged >= NOW);
        prop_assert_eq!(verdict_at(&row, &journal, last_unchanged), verdict);
    }

    #[test]
    fn export_then_import_changes_nothing(
        rows in prop::collection::vec((watched_row(), of(NOW - 2 * GRACE..NOW)), 0..4),
        grace in 0..2 * GRACE,
    ) {
        let entry = |((row, journal), as_of): ((Row, Journal), _)| {
            Entry { as_of, ..Entry::new(row.clone(), journal.observed(&row)) }
        };
        let snapshot = of_entries(rows.into_iter().map(entry).collect());
        let report = snapshot.judge(Limits::grace(Some(grace)), None, NOW);
        let reopened = |snapshot: Snapshot| {
            input::decode(&export::encode(&snapshot), "").unwrap().judge(Limits::default(), None, NOW + DAY).projection()
        };
        prop_assert_eq!(&reopened(report.snapshot(NOW)), &report.projection());

        let verdicts = |projection: Projection| {
            let mut verdicts: Vec<_> = projection.sessions.iter().map(|it| json!(it.verdict).to_string()).collect();
            verdicts.sort();
            verdicts
        };
        prop_assert_eq!(verdicts(reopened(redacted(&report.snapshot(NOW)))), verdicts(report.projection()));
    }

    #[test]
    fn projecting_a_projection_changes_no_verdict(
        (row, journal) in watched_row(),
        as_of in of(NOW - 2 * GRACE..NOW),
        (grace, external, silence) in (0..2 * GRACE, 0..2 * GRACE, 0..2 * GRACE),
    ) {
        let entries = vec![Entry { as_of, ..Entry::new(row.clone(), journal.observed(&row)) }];
        let policy = Policy { grace, external, silence, ..Policy::default() };
        let first = Snapshot::from(SourceReport { sessions: entries, policy, ..SourceSnapshot::of_rows([], vec![]) }).judge(Limits::default(), None, NOW);
        let gist = |projection: &Projection| {
            let of = |it: &Session| json!([it.verdict.status, it.verdict.rule, it.verdict.flags, it.verdict.needs_attention]);
            projection.sessions.iter().map(|it| of(it)).collect::<Vec<_>>()
        };
        prop_assert_eq!(gist(&project(&json!(first.projection()))), gist(&first.projection()));
    }

    #[test]
    fn lifecycle_never_yields_stale(data in any_lifecycle()) {
        let status = lifecycle_status(&parse(&data));
        let storable = ["running", "done", "failed", "killed", "timeout", "blocked"];
        prop_assert!(status.as_ref().is_none_or(|status| storable.contains(&status.as_str())), "{status:?}");
    }
}
