//! Findings, marks and gaps.
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod rig;

use rig::common::{NOW, changed, merged};
use rig::*;
use runvitals_protocol::history::MarkRequest;
use runvitals_protocol::history::past::{GapKind, HistoryEvent};
use runvitals_status::action::{Action, PastRunOutcome};
use runvitals_status::report::Report;
use runvitals_status::source::{Link, Problem, Warning};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use runvitals_view::chart::ChartSpan;
use runvitals_view::marks::{Mark, MarkTarget};
use serde_json::json;

const KEY: &str = "agent:main:a";

fn blocked(now: Millis) -> Report {
    live(now, json!([ended(KEY, "blocked", Some("r"), (NOW - 2000, NOW - 1000))]))
}

fn open_and_resolved(dir: &DataDir) -> Vec<(Millis, Option<Millis>)> {
    dir.all(NOW).findings.iter().map(|it| (it.opened_at - NOW, it.resolved_at.map(|at| at - NOW))).collect()
}

#[test]
fn only_a_source_that_was_read_whole_resolves_a_finding_also_after_a_restart() {
    for restarts in [false, true] {
        let dir = DataDir::new();
        let mut recording = dir.serve();
        follow(&mut recording, &blocked(NOW), NOW);
        if restarts {
            recording = dir.serve();
        }
        let empty = live(NOW, json!([]));
        let warned = |warning| changed(empty.clone(), |source| source.warnings.push(warning));
        for report in [
            changed(empty.clone(), |source| source.link = Link::Loading),
            empty.down(Problem::ConnectionLost, None),
            warned(Warning::MissingRows { listed: 0, total: Some(1) }),
            warned(Warning::NotYetHeard { count: 1 }),
            live(NOW - HOUR, json!([])),
        ] {
            follow(&mut recording, &report, NOW + 1);
            assert_eq!(open_and_resolved(&dir), [(0, None)]);
        }
        follow(&mut recording, &empty, NOW + 2);
        assert_eq!(open_and_resolved(&dir), [(0, Some(2))]);
    }
}

#[test]
fn a_second_process_that_lags_records_nothing_twice() {
    let dir = DataDir::new();
    for (mut recording, lag) in [(dir.serve(), 0), (dir.serve(), 300)] {
        follow(&mut recording, &blocked(NOW), NOW + lag);
        follow(&mut recording, &blocked(NOW).down(Problem::ConnectionLost, None), NOW + lag + 100);
        follow(&mut recording, &live(NOW, json!([])), NOW + lag + 200);
        let events = recording.view(ChartSpan::Day, 10, NOW + SECOND).unwrap().events;
        assert!(matches!(events[..], [HistoryEvent::Gap(_), HistoryEvent::Finding(_)]), "{events:?}");
    }
    assert_eq!((open_and_resolved(&dir), dir.all(NOW).runs.len()), (vec![(0, Some(500))], 1));
}

#[test]
fn a_saved_file_beside_a_gateway_is_not_recorded() {
    let dir = DataDir::new();
    let saved = changed(blocked(NOW), |source| source.link = Link::Saved);
    follow(&mut dir.serve(), &merged([("file", &saved), ("gateway", &blocked(NOW))]), NOW);
    let all = dir.all(NOW);
    assert_eq!([all.runs.len(), all.findings.len()], [1, 1]);
    assert_eq!([&all.runs[0].source, &all.findings[0].source], ["gateway", "gateway"]);
}

#[test]
fn a_mark_reaches_whoever_watches_its_source_and_goes_with_its_finding() {
    let dir = DataDir::new();
    let (mut both, mut one, mut other) = (dir.serve(), dir.serve(), dir.serve());
    let report = merged([("a", &blocked(NOW)), ("ab", &blocked(NOW))]);
    follow(&mut both, &report, NOW);
    let target = MarkTarget::of_finding(&report.findings()[1], &report).unwrap();
    let request =
        |mark, is_carried_over| MarkRequest { marks: vec![(target.clone(), Some(mark))], is_carried_over };
    both.mark(&request(Mark::Acknowledged, false), "ada", NOW).unwrap();
    both.mark(&request(Mark::SnoozedUntil(NOW + HOUR), true), "bob", NOW).unwrap();

    follow(&mut one, &merged([("ab", &blocked(NOW))]), NOW);
    follow(&mut other, &merged([("a", &live(NOW, json!([])))]), NOW);
    assert_eq!(one.state().marks.unwrap().on(&target, NOW), Some(Mark::Acknowledged));
    assert_eq!(other.state().marks.unwrap().marked().count(), 0);
    assert_eq!(
        Vec::from_iter(dir.all(NOW).findings.into_iter().map(|it| it.acknowledged_by)),
        [None, Some("ada".into())]
    );

    follow(&mut one, &merged([("ab", &live(NOW + MINUTE, json!([])))]), NOW + MINUTE);
    assert_eq!(one.state().marks.unwrap().marked().count(), 0);
}

#[test]
fn a_gap_is_filled_only_if_the_audit_log_has_what_the_rows_show() {
    for (away, is_logged, is_filled) in
        [(8 * HOUR, true, true), (8 * HOUR, false, false), (31 * DAY, true, false)]
    {
        let (dir, back) = (DataDir::new(), NOW + away);
        follow(&mut dir.serve(), &live(NOW, json!([])), NOW);
        assert_eq!(
            Vec::from_iter(dir.all(back).gaps.iter().map(|it| (it.started_at, it.ended_at))),
            [(NOW, None)]
        );

        let (mut recording, times) = (dir.serve(), (back - 2 * HOUR, back - HOUR));
        let report = live(back, json!([ended(KEY, "done", Some("r"), times)]));
        follow(&mut recording, &report, back);
        let page = Vec::from_iter(is_logged.then(|| logged(KEY, "r", PastRunOutcome::Ok, times)));
        recording.add_logged(report.first_source(), Action::Runs, page, back).unwrap();
        recording.finish_log(report.first_source(), Action::Runs, back).unwrap();

        let gaps = Vec::from_iter(dir.all(back).gaps.iter().map(|it| (it.kind, it.ended_at, it.is_filled)));
        assert_eq!(gaps, [(GapKind::Interrupted, Some(back), is_filled)]);
        assert_eq!(
            recording.view(ChartSpan::Day, 10, back).unwrap().blanks.contains(&(NOW, back)),
            !is_filled
        );
    }
}
