//! What is sent, and when.

mod common;

use common::{NOTHING, ROUTE, START, Watch, refused, row, running, schedule, with};
use runvitals_alerts::schedule::SavedRoute;
use runvitals_alerts::store::AlertStore;
use runvitals_status::finding::{Check, CheckState, FindingKind};
use runvitals_status::openclaw::{Job, JobOutcome};
use runvitals_status::report::{Mute, Muter};
use runvitals_status::source::{Link, Problem, Warning};
use runvitals_status::time::DAY;
use serde_json::json;

const KEY_REJECTED: &str = "acme rejected the API key (probably)";

/// With the session `a` failed, and the target told so.
fn told() -> Watch {
    let mut watch = Watch::of(&[row("a", "failed")]);
    assert_eq!(watch.pass(31), ["a failed"]);
    watch
}

fn job(outcome: JobOutcome) -> Job {
    let (id, last_run_at) = ("backup".to_owned(), Some(START));
    Job { id, is_enabled: true, last_run_at, last_outcome: Some(outcome), ..Job::default() }
}

#[test]
fn trouble_is_sent_once_it_has_lasted_and_resolved_once_it_has_stayed_away() {
    let mut watch = Watch::of(&[row("a", "failed")]);
    assert_eq!(watch.pass(30), NOTHING);
    assert_eq!(watch.list(&[row("a", "done")]).pass(60), NOTHING);
    assert_eq!(watch.list(&[row("a", "failed")]).pass(30), NOTHING);
    assert_eq!(watch.pass(1), ["a failed"]);
    assert!(watch.last_text().contains("Next: Look for the error"), "{}", watch.last_text());
    assert_eq!(watch.pass(3600), NOTHING);
    assert_eq!(watch.list(&[row("a", "done")]).pass(30), NOTHING);
    assert_eq!(watch.pass(1), ["Resolved: a failed"]);
    assert_eq!(watch.bodies[0]["findings"], watch.bodies[1]["findings"]);
}

#[test]
fn a_burst_is_one_message_and_holds_no_blip() {
    let (mut watch, mut rows) = (Watch::of(&[]), vec![]);
    for name in ["a", "b", "c", "d"] {
        rows.push(row(name, "failed"));
        assert_eq!(watch.list(&rows).pass(3), NOTHING);
    }
    rows.push(row("blip", "failed"));
    assert_eq!(watch.list(&rows).pass(28), ["4 things need attention"]);
    assert_eq!(watch.list(&rows[..4]).pass(60), NOTHING);
    assert_eq!(watch.list(&[]).pass(60), ["4 things are resolved"]);
}

#[test]
fn a_cause_is_one_message_and_one_more_even_if_its_effects_outlast_it() {
    let mut watch = Watch::of(&[refused("a"), refused("b")]);
    assert_eq!(watch.pass(31), [KEY_REJECTED]);
    assert!(watch.last_text().contains("Affected: 2 sessions"));
    assert_eq!(watch.last_findings().len(), 3);
    assert_eq!(watch.list(&[refused("a"), refused("b"), refused("late")]).pass(2), NOTHING);

    let fixed = with(row("a", "done"), json!({ "modelProvider": "acme", "endedAt": START }));
    let rows = [fixed.clone(), refused("b"), refused("late")];
    assert_eq!(watch.list(&rows).pass(600), [format!("Resolved: {KEY_REJECTED}")]);
    assert!(watch.last_text().contains("Affected: 2 sessions"));
    // The key does not explain this one.
    assert_eq!(watch.list(&[fixed, row("b", "failed"), row("late", "done")]).pass(600), ["b failed"]);
}

#[test]
fn an_effect_is_sent_on_its_own_to_a_target_that_does_not_take_its_cause() {
    let mut watch = Watch::of(&[refused("a"), row("b", "blocked")]);
    watch.schedule = schedule(Some(vec![FindingKind::Failed]), SavedRoute::default(), START);
    assert_eq!(watch.pass(60).len(), 1);
    assert_eq!(Vec::from_iter(watch.last_findings().iter().map(|it| &it["subject"]["label"])), ["a"]);
}

#[test]
fn what_is_set_aside_is_sent_only_once_its_mark_has_gone() {
    let mut watch = Watch::of(&[refused("a"), refused("b")]);
    watch.set_aside.insert(watch.report.findings()[0].id.clone());
    assert_eq!(watch.pass(600), NOTHING);
    watch.set_aside.clear();
    assert_eq!(watch.pass(600), [KEY_REJECTED]);
    assert!(watch.last_text().contains("Affected: 2 sessions"));
}

#[test]
fn what_is_muted_or_has_grown_old_is_not_called_resolved() {
    let mut muted = told();
    muted.list(&[row("a", "failed"), row("b", "failed")]);
    muted.report = Muter::new(&[Mute::Agent("main".into())]).mute(&muted.report);
    assert_eq!(muted.pass(600), NOTHING);

    let mut old = told();
    old.now += 2 * DAY;
    assert_eq!(old.list(&[row("a", "failed")]).pass(600), NOTHING);
    let again = with(row("a", "failed"), json!({ "endedAt": old.now }));
    assert_eq!(old.list(&[again]).pass(600), ["a failed"]);
}

#[test]
fn a_retry_resolves_nothing_until_it_has_succeeded() {
    let mut watch = told();
    assert_eq!(watch.list(&[running("a")]).pass(120), NOTHING);
    assert_eq!(watch.list(&[with(row("a", "failed"), json!({ "endedAt": START }))]).pass(120), NOTHING);
    assert_eq!(watch.list(&[row("a", "done")]).pass(120), ["Resolved: a failed"]);
}

#[test]
fn a_job_is_not_resolved_by_worse_trouble_or_by_a_check_that_failed() {
    let mut watch = Watch::of(&[]);
    assert_eq!(watch.jobs(vec![job(JobOutcome::Error)]).pass(60), ["The job backup is failing"]);
    let off = Job { is_enabled: false, auto_disabled_at: Some(START), ..job(JobOutcome::Error) };
    assert_eq!(watch.jobs(vec![off]).pass(600), ["The gateway switched off the job backup"]);
    std::sync::Arc::make_mut(&mut watch.jobs(vec![]).source().services)
        .checks
        .insert(Check::Jobs, CheckState::Failed);
    assert_eq!(watch.pass(600), NOTHING);
    assert_eq!(watch.jobs(vec![job(JobOutcome::Ok)]).pass(60), ["2 things are resolved"]);
}

#[test]
fn flapping_is_capped_and_its_last_word_is_true() {
    let (mut watch, mut titles) = (Watch::of(&[]), vec![]);
    for status in ["failed", "done"].repeat(40) {
        titles.extend(watch.list(&[row("a", status)]).pass(90));
    }
    assert_eq!(titles, ["a failed", "Resolved: a failed", "a failed", "Resolved: a failed", "a failed"]);
    assert!(watch.last_text().contains("keeps coming back"));
    assert_eq!(watch.pass(1800), ["Resolved: a failed"]);
    assert_eq!(watch.list(&[row("a", "failed")]).pass(60), ["a failed"]);
    assert!(!watch.last_text().contains("keeps coming back"));
}

#[test]
fn a_source_that_stays_down_is_an_alert_and_resolves_nothing() {
    let mut watch = told();
    watch.report = watch.list(&[]).report.down(Problem::ConnectionLost, None);
    assert_eq!(watch.pass(20), NOTHING);
    (watch.source().link, watch.source().warnings) = (Link::Connecting, vec![Warning::Loading]);
    assert_eq!(watch.pass(600), ["The connection to the gateway was lost"]);
    assert_eq!(watch.last_findings()[0]["kind"], "source-down");

    watch.list(&[]).source().warnings.push(Warning::MissingRows { listed: 0, total: Some(1) });
    assert_eq!(watch.pass(600), ["Resolved: The connection to the gateway was lost"]);
    assert_eq!(watch.list(&[]).pass(600), ["Resolved: a failed"]);
}

#[test]
fn a_stopped_nanoclaw_host_is_an_alert() {
    let mut watch = Watch::of(&[]);
    watch.source().warnings.push(Warning::HostStopped);
    assert_eq!(watch.pass(600), ["The NanoClaw host is not running."]);
}

#[test]
fn a_saved_file_alerts_nobody_even_when_it_cannot_be_read() {
    let mut watch = Watch::of(&[row("a", "failed")]);
    watch.source().link = Link::Saved;
    assert_eq!(watch.pass(600), NOTHING);
    watch.report = watch.report.down(Problem::Unreadable { detail: "gone".into() }, None);
    assert_eq!(watch.pass(600), NOTHING);
}

#[test]
fn a_backlog_goes_in_few_messages_and_keeps_the_order_of_each_trouble() {
    let mut watch = Watch::of(&[]);
    watch.is_receiving = false;
    for (a, b) in [("failed", "done"), ("done", "done"), ("failed", "failed")] {
        watch.list(&[row("a", a), row("b", b)]).pass(60);
    }
    watch.is_receiving = true;
    assert_eq!(watch.pass(60), ["2 things need attention", "Resolved: a failed", "a failed"]);
}

#[test]
fn a_restart_keeps_the_queue_and_what_was_told() {
    let dir = tempfile::tempdir().unwrap();
    let restart = |watch: &mut Watch| {
        let open = || AlertStore::open(&dir.path().join("alerts.sqlite"));
        open().save(&mut watch.schedule).unwrap();
        watch.schedule = schedule(None, open().load(ROUTE).unwrap(), watch.now);
    };
    let mut watch = told();
    watch.is_receiving = false;
    watch.list(&[row("a", "failed"), row("b", "failed")]).pass(60);
    restart(&mut watch);
    watch.is_receiving = true;
    assert_eq!(watch.pass(600), ["b failed"]);

    // The new process dates one differently, and the other ended while none ran.
    restart(&mut watch);
    let rows = [with(row("a", "failed"), json!({ "endedAt": START })), row("b", "done")];
    assert_eq!(watch.list(&rows).pass(600), ["Resolved: b failed"]);
    restart(&mut watch);
    assert_eq!(watch.pass(600), NOTHING);
}

#[test]
fn a_route_that_nobody_follows_is_dropped_after_a_month() {
    let dir = tempfile::tempdir().unwrap();
    let (store, mut watch) = (AlertStore::open(&dir.path().join("alerts.sqlite")), told());
    store.save(&mut watch.schedule).unwrap();
    store.tidy(&[ROUTE], START).unwrap();
    for (days, sent) in [(29, &[][..]), (31, &["a failed"])] {
        store.tidy(&[], START + days * DAY).unwrap();
        watch.schedule = schedule(None, store.load(ROUTE).unwrap(), watch.now);
        assert_eq!(watch.pass(60), sent);
    }
}
