//! When a report may say "all clear", and how it travels to a page.

mod common;

use common::*;
use runvitals_status::*;
use serde_json::{Value, json};

fn live(input: Value) -> Report {
    Report { link: Link::Live, read_at: Some(0), ..report(&input) }
}

#[test]
fn only_whole_fresh_live_data_is_all_clear() {
    let healthy = live(json!([{"key": "a", "status": "done"}]));
    assert_eq!(healthy.outlook(OLD_AFTER), Outlook::AllClear);
    assert_eq!(healthy.outlook(OLD_AFTER + 1), Outlook::CannotTell);
    assert_eq!(Report { link: Link::Saved, ..healthy.clone() }.outlook(0), Outlook::NothingFoundThen);

    let doubtful = [
        Report::connecting(String::new()),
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
    assert_eq!((down.outlook(0), down.projection.complete), (Outlook::Attention(1), false));
    assert_eq!(down.standing_named(None).ages_as_of(HOUR), NOW + HOUR);
}

#[test]
fn an_update_carries_only_what_changed_and_rebuilds_the_report() {
    let rows = |second: &str, third: &str| {
        live(json!([
            {"key": "same", "status": "interrupted"},
            {"key": "changes", "status": second, "goal": {"status": "blocked"}},
            {"key": third, "agentId": "main", "status": "running"},
        ]))
    };
    let (before, after) = (rows("stale", "goes"), rows("hibernating", "comes"));
    let sent = |before, after| serde_json::to_string(&Update::between(before, after, 0)).unwrap();
    let received = |text: &str, before| serde_json::from_str::<Update>(text).unwrap().apply(before, 0);

    let first = received(&sent(None, &before), None);
    let delta = sent(Some(&before), &after);
    assert!(!delta.contains("same"));
    assert_eq!(received(&delta, Some(&first)), after);
}

#[test]
fn an_update_keeps_the_age_of_its_data_across_clocks() {
    let report = Update::between(None, &live(json!([])), 30 * SECOND).apply(None, DAY);
    assert_eq!(report.read_at, Some(DAY - 30 * SECOND));
}

#[test]
fn a_large_update_travels_in_pieces_and_applies_only_when_whole() {
    let rows = |keys: std::ops::Range<u32>| {
        live(keys.map(|key| json!({"key": key.to_string(), "status": "done"})).collect())
    };
    let (before, after) = (rows(0..10), rows(5..460));
    let mut so_far = None;
    let pieces = Update::between(Some(&before), &after, 0).into_pieces();
    let joined = pieces.map(|piece| parse::<Update>(&json!(piece)).join(&mut so_far));
    let reports: Vec<_> = joined.map(|update| Some(update?.apply(Some(&before), 0))).collect();
    assert_eq!(reports, [None, None, Some(after)]);
}

#[test]
fn the_first_piece_of_an_update_is_loading_and_neither_all_clear_nor_frozen() {
    let rows: Vec<_> = (0..201).map(|nth| json!({"key": format!("k{nth}"), "status": "done"})).collect();
    for link in [Link::Live, Link::Saved] {
        let whole = Report { link, read_at: Some(0), ..report(&json!({"ts": NOW, "sessions": rows})) };
        let first = Update::between(None, &whole, 0).into_pieces().next().unwrap();
        let start = first.as_a_start().unwrap().apply(None, 0);
        assert_eq!((start.projection.sessions.len(), start.outlook(0)), (200, Outlook::CannotTell));
        assert_eq!((start.standings().any(|it| it.is_frozen(0)), &start.link), (false, &Link::Loading));
    }
}
