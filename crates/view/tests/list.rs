//! What the console shows, and in what order.

#[path = "../../status/tests/common/mod.rs"]
mod common;
mod lists;

use common::*;
use lists::*;
use proptest::prelude::*;
use runvitals_status::report::Report;
use runvitals_status::session::{Facet, Flag, Presence, Status};
use runvitals_status::source::{BlindSpot, Origin};
use runvitals_status::time::{DAY, HOUR, Millis};
use runvitals_view::address::ViewState;
use runvitals_view::chart::{Chart, Outcomes};
use runvitals_view::checklist::{Clue, checklist, limits};
use runvitals_view::filter::Filter;
use runvitals_view::history::BadgeHistory;
use runvitals_view::list::{ListChoices, SessionList};
use runvitals_view::search::{Words, select};
use serde_json::{Value, json};

fn row(key: &str, status: &str, age: Millis) -> Value {
    json!({"key": key, "status": status, "updatedAt": NOW - age, "hasActiveRun": false, "activeRunIds": []})
}

fn listing(rows: impl IntoIterator<Item = Value>) -> Report {
    report(&json!({"ts": NOW, "sessions": Vec::from_iter(rows)}))
}

fn lines(report: &Report, query: &str) -> SessionList {
    list_of(report, &choices(query))
}

fn keys(lines: &SessionList) -> Vec<&str> {
    lines.matching().map(|session| &*session.row.key).collect()
}

#[test]
fn a_view_survives_its_url() {
    let query = "status=stale&status=waiting&agent=a%26b&not-kind=cron&q=two+words&sort=-name&session=x%0Ay&tab=storage";
    let view = ViewState::from_query(&format!("?lang=de&{query}&sort-of=no"));
    assert_eq!(view.to_query(), query);
    assert_eq!(view.filter.narrowings[0].value, "a&b");
    assert_eq!(ViewState::from_query("status=Stale, waiting,nonsense").filter.facets, view.filter.facets);
    assert_eq!(ViewState::from_query("").to_query(), "");
}

#[test]
fn filters_choose_and_exclude_and_count_the_findings_that_they_hide() {
    let rows = [
        ("agent:a:cron:job", "running"),
        ("agent:a:chat", "done"),
        ("agent:b:cron:x", "done"),
        ("loose", "done"),
    ];
    let report = listing(rows.map(|(key, status)| row(key, status, HOUR)));
    let shown = |query| (keys(&lines(&report, query)).join(" "), lines(&report, query).hidden_findings());
    assert_eq!(shown("kind=cron"), ("agent:a:cron:job agent:b:cron:x".into(), 0));
    assert_eq!(shown("not-kind=cron"), ("agent:a:chat loose".into(), 1));
    assert_eq!(shown("agent=a&agent=b&not-kind=cron"), ("agent:a:chat".into(), 1));
    assert_eq!(shown("status=done&not-agent=a"), ("agent:b:cron:x loose".into(), 1));
}

#[test]
fn sorting_follows_the_readers_alphabet_and_keeps_ties_in_place() {
    let report = listing([
        row("ccc", "done", 1),
        row("a", "failed", 2 * DAY),
        row("bb", "done", 2),
        row("dddd", "running", HOUR),
    ]);
    let order = |query| keys(&lines(&report, query)).join(" ");
    assert_eq!(order(""), "dddd ccc bb a");
    assert_eq!(order("sort=name"), "a bb ccc dddd");
    assert_eq!(order("sort=-status"), "ccc bb a dddd");
    assert_eq!(order("sort=activity"), "ccc bb dddd a");
    assert_eq!(order("sort=-activity"), "a dddd bb ccc");
}

#[test]
fn the_orphans_of_one_job_fold_and_other_rows_do_not() {
    let runs = |job: &'static str, status: &'static str, count| {
        (0..count).map(move |run| row(&format!("agent:a:cron:{job}:run:{status}{run}"), status, HOUR + run))
    };
    let report =
        listing(runs("j1", "running", 17).chain(runs("j2", "running", 4)).chain(runs("j1", "done", 9)));
    let folded = lines(&report, "");
    assert_eq!((folded.count(), folded.matching().len()), (1 + 4 + 9, 30));
    let group = folded.get(0).unwrap().group.unwrap();
    assert_eq!((&*group.pattern, group.size), ("agent:a:cron:j1:run:*", 17));

    let open = list_of(&report, &ListChoices { unfolded: [group.id].into(), ..choices("") });
    assert_eq!(open.count(), 31);
    assert!((1..=17).all(|index| open.get(index).unwrap().is_member));
    assert_eq!(open.index_of(&open.get(20).unwrap().id), Some(20));
}

#[test]
fn sub_agents_fold_by_their_key_with_its_ids_left_out() {
    let ids = ["0b5007cd-abcd-4b45", "ffff-1-2", "7", "a1-b2", "deadbeef"];
    let report = listing(ids.map(|id| row(&format!("agent:r2:subagent:{id}"), "running", HOUR)));
    let group = lines(&report, "").get(0).unwrap().group.unwrap();
    assert_eq!(group.pattern, "agent:r2:subagent:*");
}

#[test]
fn the_search_finds_a_translated_status_in_any_case() {
    let report = listing([row("a", "running", HOUR), row("b", "done", 1)]);
    let name_of =
        |facet| if facet == Facet::Status(Status::Stale) { "İŞLEMSİZ Asılı" } else { "other" }.to_owned();
    for search in ["işlemsiz", "ASILI"] {
        let found = select(&report, &Filter::default(), search, name_of);
        assert_eq!(found.iter().map(|it| &*it.row.key).collect::<Vec<_>>(), ["a"], "{search}");
    }
}

proptest! {
    #[test]
    fn typing_and_deleting_find_what_a_plain_search_would(
        names in prop::collection::btree_set("[abé:]{1,12}", 1..20),
        strokes in prop::collection::vec(prop::option::of("[abéÉ: ]{1,2}"), 1..25),
    ) {
        let report = listing(names.iter().map(|key| row(key, "done", 1)));
        let mut list = lines(&report, "");
        let mut typed = String::new();
        for stroke in strokes {
            match stroke {
                Some(letters) => typed += &letters,
                None => _ = typed.pop(),
            }
            let has_all = |key: &str| typed.to_lowercase().split_whitespace().all(|word| key.contains(word));
            let expected: Vec<_> = names.iter().filter(|key| has_all(key)).collect();
            list.follow(&report, &ListChoices { words: Words::new(&typed), ..choices("") });
            prop_assert_eq!(keys(&list), expected, "{:?}", typed);
        }
    }
}

#[test]
fn the_chart_takes_the_shortest_scale_that_shows_most_outcomes() {
    let chart = |rows: &[(&str, Millis)]| {
        let mut outcomes = Outcomes::default();
        outcomes.follow(&listing(
            rows.iter().zip(0..).map(|((status, age), n)| row(&format!("k{n}"), status, *age)),
        ));
        Chart::of(&outcomes, NOW)
    };
    let today =
        chart(&[("done", -HOUR), ("blocked", 1), ("timeout", 2 * HOUR), ("done", 9 * DAY), ("queued", 1)])
            .unwrap();
    assert_eq!((today.span(), today.bars[23], today.bars[21]), (DAY, [1, 0, 1], [0, 1, 0]));
    assert_eq!(chart(&[("done", 1), ("done", 3 * DAY), ("done", 4 * DAY)]).unwrap().span(), 7 * DAY);
    assert_eq!(chart(&[("done", 40 * DAY)]), None);
}

#[test]
fn what_a_source_cannot_show_is_unknown_and_not_absent() {
    let report = listing([row("a", "failed", 1), row("b", "running", HOUR)]);
    let presence = |origin: &Origin, wanted| {
        checklist(report.session(if wanted == Clue::Blocked { "a" } else { "b" }).unwrap(), origin)
            .into_iter()
            .find(|(clue, _)| *clue == wanted)
            .unwrap()
            .1
    };
    let admin = Origin::gateway("ws://host".into());
    let reader = Origin { blind_spots: vec![BlindSpot::Approvals, BlindSpot::PastBlocked], ..admin.clone() };
    for clue in [Clue::Approval, Clue::Question, Clue::Blocked] {
        let found = [&admin, &reader, &report.first_source().origin].map(|source| presence(source, clue));
        assert_eq!(found, [Presence::Absent, Presence::Unknown, Presence::Unknown], "{clue:?}");
    }
}

#[test]
fn only_the_evidence_that_bears_on_a_verdict_is_listed() {
    use Clue::*;
    let report = listing([row("done", "done", 1), row("stale", "running", HOUR)]);
    let source = report.first_source();
    let evidence = |key| {
        let session = report.session(key).unwrap();
        let clues = checklist(session, &source.origin).into_iter().filter(|(clue, _)| *clue != End);
        let limits = limits(&session.verdict, &source.policy).into_iter();
        (Vec::from_iter(clues.map(|it| it.0)), Vec::from_iter(limits.map(|it| it.0)))
    };
    assert_eq!(evidence("done"), (vec![LiveRun], vec![]));
    assert_eq!(evidence("stale"), (vec![LiveRun, Activity, Subagent, Approval, Question], vec!["grace"]));
}

#[test]
fn history_notes_changes_of_badge_and_forgets_rows_that_are_gone() {
    let with =
        |status: &str| listing([row("a", status, HOUR), row("b", "done", 1), row("c", "done", 2 * HOUR)]);
    let mut history = BadgeHistory::default();
    [with("running"), with("running"), with("done"), with("failed")].iter().for_each(|it| history.follow(it));
    let seen: Vec<_> = history.of("a").iter().map(|it| (it.from[0].id(), it.to[0].id())).collect();
    assert_eq!(seen, [("done", "failed"), ("stale", "done")]);
    assert_eq!(history.of("b"), []);
    history.follow(&listing([]));
    assert_eq!(history.of("a"), []);
}

#[test]
fn a_query_takes_any_facet_and_every_word() {
    let report = report(&json!([
        {"key": "a", "status": "running", "label": "Nächtlicher Digest"},
        {"key": "b", "status": "done", "label": "Digest", "goal": {"status": "blocked"}},
        {"key": "c", "status": "done", "model": "gpt"},
    ]));
    let found = |facets: &[Facet], search: &str| {
        let filter = Filter { facets: facets.to_vec(), narrowings: vec![] };
        let found = select(&report, &filter, search, |facet| format!("translated-{}", facet.id()));
        found.iter().map(|session| &*session.row.key).collect::<String>()
    };
    assert_eq!(found(&[Facet::Status(Status::Stale), Facet::Flag(Flag::Waiting)], ""), "ab");
    assert_eq!(found(&[], " digest NÄCHT "), "a");
    assert_eq!(found(&[Facet::Status(Status::Done)], "digest"), "b");
    assert_eq!(found(&[], "translated-stale"), "a");
    assert_eq!(found(&[], "gpt"), "c");
}

#[test]
fn a_search_covers_errors_session_ids_and_the_model_with_its_provider() {
    let fields = json!({"key": "a", "sessionId": "7f3a", "lastRunError": "Disk full", "model": "m1", "modelProvider": "acme"});
    let report = listing([fields, row("b", "done", 1)]);
    for query in ["q=disk+full", "q=7f3a", "q=acme/m1"] {
        assert_eq!(keys(&lines(&report, query)), ["a"], "{query}");
    }
}

#[test]
fn a_query_that_is_all_ours_is_checked_for_misspellings() {
    assert_eq!(
        ViewState::check("status=Stale,blocked&not-kind=cron&sort=-name&tab=jobs&session=a&q=b"),
        Ok(())
    );
    for (query, word) in
        [("status=stael", "stael"), ("sort=age", "age"), ("tab=job", "job"), ("agnet=a", "agnet")]
    {
        assert!(ViewState::check(query).is_err_and(|expected| expected.contains(word)), "{query}");
    }
}
