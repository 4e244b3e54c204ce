//! Every row is found, however the list moves, and a listing with holes says so.

mod sim;

use runvitals_status::report::Outlook;
use runvitals_status::session::Status;
use runvitals_status::source::{Link, Warning};
use runvitals_status::time::{DAY, HOUR, MINUTE, SECOND};
use serde_json::json;
use sim::*;

fn shown_keys(sim: &Sim) -> Vec<&String> {
    let mut keys: Vec<_> = sim.report().sessions().map(|session| &session.row.key).collect();
    keys.sort();
    keys
}

/// Runs until the gateway has answered the first page and no other.
fn after_first_page(count: usize) -> Sim {
    let mut sim = Sim::with_bulk(count);
    sim.run_until(START + SECOND, |sim| sim.calls_to("sessions.list").count() == 1);
    sim
}

#[test]
fn an_orphan_on_the_last_page_is_stale_and_nothing_is_complete_before_it() {
    let mut sim = Sim::with_bulk(2500);
    (sim.latency, sim.gateway.page_cap) = (200, Some(1000));
    sim.gateway.put(idle_row("agent:main:cron:old", "running", START - DAY));
    sim.run_for(5 * SECOND);
    assert_eq!(sim.verdict("agent:main:cron:old").status, Status::Stale);
    assert_eq!((&sim.source().link, sim.report().is_complete()), (&Link::Live, true));

    let sizes = |complete| {
        let reports = sim.reports.iter().filter(move |report| report.is_complete() == complete);
        reports.map(|report| report.counts().total())
    };
    assert!(sizes(true).all(|size| size == 2501));
    assert!(sizes(false).any(|size| size == 100), "the first page is shown before the rest");
}

#[test]
fn a_row_that_jumps_to_the_front_between_pages_is_found_without_an_event() {
    let mut sim = after_first_page(300);
    // The deletion keeps the count right, so that only reading the front again can find it.
    sim.gateway.rows.remove(&bulk_key(0));
    sim.gateway.put(idle_row(&bulk_key(250), "failed", sim.ts));
    sim.run_for(SECOND);
    assert_eq!(sim.verdict(&bulk_key(250)).status, Status::Failed);
}

#[test]
fn rows_pulled_up_by_deletions_are_found_or_the_listing_is_incomplete() {
    for deletions in [1, 9, 10, 60] {
        let mut sim = after_first_page(300);
        (0..deletions).for_each(|index| _ = sim.gateway.rows.remove(&bulk_key(index)));
        sim.run_for(SECOND);
        let has_all = sim.gateway.rows.keys().all(|key| shown_keys(&sim).contains(&key));
        assert_eq!(sim.report().is_complete(), deletions < 10, "{deletions}");
        assert!(has_all || !sim.report().is_complete(), "{deletions}");

        sim.run_for(6 * MINUTE);
        assert!(sim.report().is_complete());
        assert_eq!(shown_keys(&sim), sim.gateway.rows.keys().collect::<Vec<_>>());
    }
}

#[test]
fn a_gateway_that_repeats_a_page_gives_an_incomplete_listing_and_no_storm() {
    let mut sim = Sim::with_bulk(3000);
    (sim.gateway.ignores_offset, sim.gateway.page_cap) = (true, Some(1000));
    sim.run_for(5 * MINUTE);
    assert_eq!(sim.source().warnings, [Warning::MissingRows { listed: 1000, total: Some(3000) }]);
    assert_eq!(sim.report().outlook(sim.now()), Outlook::CannotTell);
    assert!(sim.calls_to("sessions.list").count() < 45);
}

#[test]
fn an_unreadable_row_is_a_warning_until_it_is_mended() {
    let mut sim = Sim::with_bulk(150);
    sim.run_for(SECOND);
    sim.change(json!({"key": bulk_key(95), "updatedAt": START - HOUR - 95, "hasActiveRun": "yes"}));
    for wait in [SECOND, 6 * MINUTE] {
        sim.run_for(wait);
        let projection = &sim.projection();
        assert_eq!((projection.sessions.len(), projection.complete), (149, false));
        assert_eq!(
            projection.warnings.iter().map(Warning::row_key).collect::<Vec<_>>(),
            [Some(&*bulk_key(95))]
        );
    }
    sim.change(idle_row(&bulk_key(95), "done", sim.ts));
    sim.run_for(SECOND);
    assert_eq!(sim.report().outlook(sim.now()), Outlook::AllClear);
}

#[test]
fn a_search_pages_past_longer_keys_to_the_exact_one() {
    let mut sim = Sim::with_bulk(200);
    sim.gateway.put(idle_row(&bulk_key(1), "done", START - DAY));
    sim.run_for(SECOND);
    sim.change(idle_row(&bulk_key(1), "killed", START - DAY));
    sim.run_for(SECOND);
    assert_eq!(sim.verdict(&bulk_key(1)).status, Status::Killed);
}
