//! The overview's list of findings, the jobs, and what is wrong with one session.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use std::collections::BTreeSet;
use std::sync::Arc;

use common::*;
use proptest::prelude::*;
use runvitals_status::finding::{Cause, FindingKind};
use runvitals_status::openclaw::{Job, JobOutcome, Services};
use runvitals_status::report::Report;
use runvitals_status::time::{DAY, HOUR};
use runvitals_view::address::{Tab, ViewState};
use runvitals_view::findings::{
    FindingItem, FindingList, FindingPlace, LinkedFinding, kinds_without_badge, troubles,
};
use runvitals_view::jobs::job_lines;
use serde_json::{Value, json};

const BAD_KEY: &str = "HTTP 401: invalid api key";

fn session(name: &str, status: &str, error: &str) -> Value {
    let at = NOW - HOUR;
    json!({"key": format!("agent:main:{name}"), "status": status, "updatedAt": at, "endedAt": (status != "running").then_some(at),
        "hasActiveRun": false, "lastRunError": error, "modelProvider": "acme"})
}

fn job(id: &str, outcome: JobOutcome) -> Job {
    let session_key = Some(format!("agent:main:cron:{id}"));
    Job { id: id.into(), session_key, is_enabled: true, last_outcome: Some(outcome), ..Job::default() }
}

fn report_of(sessions: &[Value], jobs: Vec<Job>) -> Report {
    let report = live_at(NOW, &json!({"ts": NOW, "sessions": sessions}));
    changed(report, |source| source.services = Arc::new(Services { jobs, ..Services::default() }))
}

fn list_of(report: &Report) -> FindingList {
    let mut list = FindingList::default();
    list.follow(report, &BTreeSet::new());
    list
}

fn outline(list: &FindingList, place: &FindingPlace) -> Vec<(FindingKind, usize)> {
    list.items(place, usize::MAX).iter().map(|it| (it.finding.kind, it.inner_count)).collect()
}

fn whole(list: &FindingList, place: &FindingPlace) -> Vec<FindingItem> {
    let with_inner = |item: FindingItem| whole(list, &item.inner).into_iter().chain([item]);
    list.items(place, usize::MAX).into_iter().flat_map(with_inner).collect()
}

#[test]
fn a_cause_comes_first_and_holds_its_effects() {
    let sessions =
        [session("a", "running", ""), session("b", "failed", BAD_KEY), session("c", "failed", BAD_KEY)];
    let list = list_of(&report_of(&sessions, vec![]));
    assert_eq!(
        outline(&list, &FindingPlace::Open),
        [(FindingKind::ProviderFailing, 2), (FindingKind::Stale, 0)]
    );
    let effects = &list.items(&FindingPlace::Open, 1)[0].inner;
    assert_eq!(outline(&list, effects), [(FindingKind::Failed, 0); 2]);
}

#[test]
fn findings_fold_only_when_their_cause_is_the_same() {
    let run = |nth, error: &str| session(&format!("hook:{nth}"), "failed", error);
    let sessions: Vec<_> = (0..6).map(|nth| run(nth, "disk full")).chain([run(6, "no such file")]).collect();
    let list = list_of(&report_of(&sessions, vec![]));
    assert_eq!(outline(&list, &FindingPlace::Open), [(FindingKind::Failed, 6), (FindingKind::Failed, 0)]);
}

#[test]
fn one_change_among_thousands_lists_one_finding_anew() {
    let mut sessions: Vec<_> = (0..3000).map(|nth| session(&format!("hook:{nth}"), "running", "")).collect();
    let before = report_of(&sessions, vec![job("j", JobOutcome::Error)]);
    let mut list = list_of(&before);
    let edition = list.edition();
    sessions[7] = session("hook:7", "failed", "disk full");
    list.follow(
        &report_of(&sessions, vec![job("j", JobOutcome::Error)]).as_change_of(&before),
        &BTreeSet::new(),
    );
    assert_eq!(list.edition(), edition + 1);
    assert_eq!(Vec::from_iter(list.open_since(edition).map(|it| &*it.subject.id)), ["agent:main:hook:7"]);
}

#[test]
fn a_finding_that_is_set_aside_moves_and_is_news_when_it_returns() {
    let report = report_of(&[], vec![job("j", JobOutcome::Error)]);
    let mut list = FindingList::default();
    list.follow(&report, &[report.findings()[0].id.clone()].into());
    assert_eq!([FindingPlace::Open, FindingPlace::SetAside].map(|it| list.count(&it)), [0, 1]);
    assert_eq!(list.open_since(0).count(), 0);
    let edition = list.edition();
    list.follow(&report, &BTreeSet::new());
    assert_eq!(list.open_since(edition).count(), 1);
}

#[test]
fn a_failure_has_a_next_step_however_old_and_so_has_the_session_of_a_failed_job() {
    let mut old = session("old", "failed", "context overflow");
    (old["updatedAt"], old["endedAt"]) = (json!(NOW - 9 * DAY), json!(NOW - 9 * DAY));
    let paused = Job { is_enabled: false, ..job("j", JobOutcome::Error) };
    let report = report_of(&[old, session("cron:j", "done", ""), session("fine", "done", "")], vec![paused]);
    assert_eq!(report.findings(), []);
    let of = |name: &str| {
        let found = troubles(report.session(&format!("agent:main:{name}")).unwrap(), report.first_source());
        Vec::from_iter(found.iter().map(|it| (it.kind, it.cause)))
    };
    assert_eq!(of("old"), [(FindingKind::Failed, Some(Cause::ContextOverflow))]);
    assert_eq!(of("cron:j"), [(FindingKind::JobFailing, Some(Cause::Unknown))]);
    assert_eq!(of("fine"), []);
}

#[test]
fn only_a_finding_that_no_status_or_flag_shows_gets_a_badge_of_its_own() {
    let kinds = |status, started_at: i64| {
        let fields = json!({"status": status, "startedAt": started_at, "updatedAt": NOW, "hasActiveRun": status == "running"});
        kinds_without_badge(&verdict(&row(fields)))
    };
    assert_eq!(kinds("running", NOW - DAY), [FindingKind::Overrun]);
    assert_eq!(kinds("timeout", NOW - HOUR), []);
}

#[test]
fn jobs_with_a_finding_come_first_and_paused_ones_last() {
    let due = |id, at| Job { next_run_at: Some(at), ..job(id, JobOutcome::Ok) };
    let paused = Job { is_enabled: false, ..due("paused", NOW) };
    let jobs = vec![paused, due("later", NOW + DAY), due("soon", NOW + HOUR), job("bad", JobOutcome::Error)];
    let ids: Vec<_> = job_lines(&report_of(&[], jobs)).into_iter().map(|line| line.job.id).collect();
    assert_eq!(ids, ["bad", "soon", "later", "paused"]);
}

#[test]
fn an_address_names_its_tab_only_where_it_is_not_implied() {
    for (query, home, tab) in [
        ("", Tab::Overview, Tab::Overview),
        ("", Tab::Sessions, Tab::Sessions),
        ("status=stale", Tab::Overview, Tab::Sessions),
        ("status=stale&tab=overview", Tab::Overview, Tab::Overview),
        ("tab=sessions", Tab::Overview, Tab::Sessions),
        ("tab=storage", Tab::Sessions, Tab::Storage),
    ] {
        let view = ViewState::with_home(query, home);
        assert_eq!((view.tab, &*view.to_query()), (tab, query));
    }
}

proptest! {
    #[test]
    fn following_changes_gives_what_the_report_says(
        steps in prop::collection::vec((prop::collection::vec(0..5_usize, 0..14), any::<bool>()), 1..6),
    ) {
        let states = [("done", ""), ("running", ""), ("running", ""), ("failed", BAD_KEY), ("failed", "disk full")];
        let (mut list, mut last) = (FindingList::default(), Report::default());
        for (chosen, is_job_failing) in steps {
            let row = |(nth, &state): (usize, &usize)| session(&format!("cron:{nth}"), states[state].0, states[state].1);
            let sessions: Vec<_> = chosen.iter().enumerate().map(row).collect();
            let jobs = vec![job("0", if is_job_failing { JobOutcome::Error } else { JobOutcome::Ok })];
            last = report_of(&sessions, jobs).as_change_of(&last);
            list.follow(&last, &BTreeSet::new());

            prop_assert_eq!(whole(&list, &FindingPlace::Open), whole(&list_of(&last), &FindingPlace::Open));
            let roots: Vec<_> = last.findings().into_iter().filter(|it| it.caused_by.is_none()).map(Arc::new).collect();
            prop_assert_eq!(Vec::from_iter(list.findings(&FindingPlace::Open).cloned()), roots);
        }
    }
}

/// The cards that are drawn with one item to a place, and with only the folds open that lead to the finding.
fn drawn_for(list: &FindingList, place: &FindingPlace, id: &str) -> Vec<String> {
    let with_inner = |item: FindingItem| {
        let inner = list.leads_to(&item.inner, id).then(|| drawn_for(list, &item.inner, id));
        inner.into_iter().flatten().chain([item.id])
    };
    list.items_reaching(place, 1, Some(id)).into_iter().flat_map(with_inner).collect()
}

#[test]
fn a_link_reaches_every_finding_once_without_drawing_the_rest() {
    let folded = (0..6).map(|nth| session(&format!("cron:j:run:{nth}"), "running", ""));
    let caused = ["a", "b", "c"].map(|name| session(name, "failed", BAD_KEY));
    let sessions: Vec<_> = folded.chain(caused).chain([session("lone", "running", "")]).collect();
    let report = report_of(&sessions, vec![]);
    let list = list_of(&report);
    assert_eq!((report.findings().len(), list.count(&FindingPlace::Open)), (11, 3));
    for finding in report.findings() {
        let drawn = drawn_for(&list, &FindingPlace::Open, &finding.id);
        assert_eq!(drawn.iter().filter(|id| **id == finding.id).count(), 1, "{drawn:?}");
        assert!(drawn.len() <= 4, "{drawn:?}");
        assert_eq!(list.linked(&finding.id, NOW), LinkedFinding::Listed);
    }
    assert_eq!(list.linked("stale/gone/0", NOW), LinkedFinding::Ended);
    assert_eq!(list.linked("stale/gone/0", NOW + DAY), LinkedFinding::Unlisted);
}

#[test]
fn a_link_to_a_finding_opens_the_overview_and_stays_behind_there() {
    let query = "status=stale&finding=stale%2Fagent%3Amain%3Aa%2F1";
    let mut view = ViewState::from_query(query);
    assert_eq!((view.tab, view.finding.as_deref()), (Tab::Overview, Some("stale/agent:main:a/1")));
    assert_eq!(view.to_query(), query);
    view.show(Tab::Sessions);
    assert_eq!(view.to_query(), "status=stale");
}
