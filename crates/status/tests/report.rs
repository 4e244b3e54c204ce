//! When a report may say "all clear".

mod common;

use common::*;
use runvitals_status::report::{OLD_AFTER, Outlook, Report};
use runvitals_status::source::{Link, Problem};
use runvitals_status::time::HOUR;
use serde_json::{Value, json};

fn live(input: Value) -> Report {
    live_at(0, &input)
}

#[test]
fn only_whole_fresh_live_data_is_all_clear() {
    let healthy = live(json!([{"key": "a", "status": "done"}]));
    assert_eq!(healthy.outlook(OLD_AFTER), Outlook::AllClear);
    assert_eq!(healthy.outlook(OLD_AFTER + 1), Outlook::CannotTell);
    assert_eq!(changed(healthy.clone(), |it| it.link = Link::Saved).outlook(0), Outlook::NothingFoundThen);
    assert_eq!(changed(healthy.clone(), |it| it.link = Link::Saved).outlook(GRACE + 1), Outlook::Outdated);

    let doubtful = [
        Report::default(),
        healthy.down(Problem::MissingScope, None),
        live(json!({"sessions": [], "hasMore": true})),
        live(json!([{"key": "a", "status": "hibernating"}])),
        live(json!([{"key": "a"}])),
    ];
    for report in doubtful {
        assert_eq!(report.outlook(0), Outlook::CannotTell, "{report:?}");
    }
}

#[test]
fn a_source_that_is_down_keeps_its_findings_and_is_incomplete() {
    let down = live(json!([{"key": "a", "status": "running"}])).down(Problem::ConnectionLost, None);
    assert_eq!((down.outlook(0), down.projection().complete), (Outlook::Attention(1), false));
    assert_eq!(down.first_source().ages_as_of(HOUR), NOW + HOUR);
}

#[test]
fn a_request_with_no_session_is_a_finding_also_in_an_export() {
    let request = json!({"id": "r", "kind": "command", "subject": "COMMAND", "warnings": [], "actions": [], "questions": []});
    let asking =
        changed(live(json!([{"key": "a", "status": "done"}])), |it| it.requests = vec![parse(&request)]);
    assert_eq!(asking.outlook(0), Outlook::Attention(1));
    assert_eq!(report(&exported(&asking, NOW)).findings(), asking.findings());
    assert!(!export_text(&asking, NOW).contains("COMMAND"));
}
