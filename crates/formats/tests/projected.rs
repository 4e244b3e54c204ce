//! One of our own projections, as input.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use common::*;
use runvitals_formats::projection::Projection;
use runvitals_status::openclaw::RunEvidence;
use runvitals_status::report::{Entry, Snapshot, SourceSnapshot};
use runvitals_status::session::{Flag, Limits};
use runvitals_status::time::{DAY, HOUR};
use serde_json::{Value, json};

const EXPORT: &str = include_str!("../../../tests/fixtures/export-v2.json");

fn again(projection: &Projection) -> Value {
    json!(snapshot(&json!(projection)).judge(Limits::default(), None, NOW + DAY).projection())
}

fn waiting_for_approval() -> Projection {
    let observed = RunEvidence { known_live: true, awaits_approval: true, ..RunEvidence::default() };
    of_entries(vec![Entry::new(orphan(HOUR), observed)]).judge(Limits::default(), None, NOW).projection()
}

#[test]
fn a_run_known_only_by_its_events_stays_live_and_waiting() {
    let projection = waiting_for_approval();
    assert_eq!(projection.sessions[0].verdict.flags, [Flag::Waiting]);
    assert_eq!(again(&projection), json!(projection));
    assert_eq!(json!(project(&json!(projection.sessions))), json!(projection));
}

#[test]
fn named_sources_keep_their_clocks_warnings_and_nanoclaw_verdicts() {
    let projection = project(&serde_json::from_str(EXPORT).unwrap());
    assert!(projection.sources.len() > 1 && projection.sessions.iter().any(|it| it.is_nanoclaw()));
    assert_eq!(again(&projection), json!(projection));

    let reread = report(&json!(projection));
    let kinds = |it: &Projection| it.sessions.iter().map(|it| it.is_nanoclaw()).collect::<Vec<_>>();
    assert_eq!(kinds(&reread.projection()), kinds(&projection));
    assert_eq!(project(&exported(&reread, NOW)), reread.projection());
}

#[test]
fn its_grace_stands_unless_another_is_chosen() {
    let lenient = Snapshot::from(SourceSnapshot::of_rows([orphan(HOUR)], vec![]))
        .judge(Limits::grace(Some(DAY)), None, NOW)
        .projection();
    assert_eq!(again(&lenient)["counts"], json!({"running": 1}));
    let strict = snapshot(&json!(lenient)).judge(Limits::grace(Some(GRACE)), None, NOW).projection();
    assert_eq!(json!(strict.counts), json!({"stale": 1}));
}

#[test]
fn a_verdict_that_cannot_be_read_is_a_warning_and_never_stale() {
    let mut input = json!(waiting_for_approval());
    input["sessions"][0]["flags"] = json!(["from-a-later-release"]);
    let projection = project(&input);
    assert_eq!((projection.complete, projection.sessions.len()), (false, 0));
}
