//! Applying changes, from a source's table through the merge and the wire to a page's list, always gives what judging
//! and arranging everything from scratch gives.

#[path = "../../status/tests/common/mod.rs"]
mod common;
mod lists;

use std::collections::BTreeMap;

use common::*;
use lists::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use runvitals_protocol::receiver::UpdateReceiver;
use runvitals_protocol::sender::{ClockOffset, UpdateSender};
use runvitals_status::report::{Merger, Report};
use runvitals_status::session::Status;
use runvitals_status::time::{DAY, HOUR, Millis};
use runvitals_view::chart::{Chart, Outcomes};
use runvitals_view::list::{Line, ListChoices, SessionList};
use runvitals_view::tally::{Grouping, Tally};
use serde_json::{Value, json};

const SOURCES: [&str; 2] = ["home", "work"];
const QUERIES: [&str; 9] = [
    "",
    "sort=name",
    "sort=-activity&status=stale,done",
    "sort=-agent&not-kind=cron",
    "source=work&sort=status",
    "q=r",
    "q=run",
    "q=run+1",
    "q=run+1&sort=name",
];

#[derive(Clone, Debug)]
enum Step {
    /// Sets or removes so many rows from this one on.
    Rows {
        source: usize,
        first: usize,
        count: usize,
        state: Option<(&'static str, Millis, &'static str)>,
    },
    /// Without this step, the page falls behind.
    Deliver,
    Choose(&'static str),
    ToggleGroups,
}

fn step() -> impl Strategy<Value = Step> {
    let statuses =
        select(&["running", "running", "running", "done", "failed", "blocked", "queued", "odd"][..]);
    let state = prop::option::weighted(
        0.8,
        (statuses, select(&[0, HOUR, 2 * HOUR, 3 * DAY][..]), select(&["", "a", "bb"][..])),
    );
    let rows = (0..SOURCES.len(), 0..24_usize, select(&[1, 1, 1, 1, 7, 90][..]), state);
    prop_oneof![
        6 => rows.prop_map(|(source, first, count, state)| Step::Rows { source, first, count, state }),
        3 => Just(Step::Deliver),
        1 => select(&QUERIES[..]).prop_map(Step::Choose),
        1 => Just(Step::ToggleGroups),
    ]
}

fn key(nth: usize) -> String {
    if nth.is_multiple_of(3) {
        format!("agent:b{}:chat{nth}", nth % 2)
    } else {
        format!("agent:a:cron:job:run:{nth}")
    }
}

fn judged<'a>(rows: impl IntoIterator<Item = &'a Value>) -> Report {
    let report = live_at(0, &json!({"ts": NOW, "sessions": Vec::from_iter(rows)}));
    changed(report, |source| source.origin.blind_spots.clear())
}

fn all_lines(list: &SessionList) -> Vec<Line> {
    (0..).map_while(|index| list.get(index)).collect()
}

#[derive(Default)]
struct Summaries {
    outcomes: Outcomes,
    agents: Tally<String>,
    by_status: Grouping<Status>,
}

impl Summaries {
    fn follow(&mut self, report: &Report) -> impl PartialEq + std::fmt::Debug + use<> {
        self.outcomes.follow(report);
        self.agents.follow(report, |it| it.row.agent().map(str::to_owned));
        self.by_status.follow(report, |it| Some(it.verdict.status));
        let stale: Vec<_> = self.by_status.sessions(&Status::Stale).cloned().collect();
        (
            Chart::of(&self.outcomes, NOW),
            self.agents.counts.clone(),
            stale,
            self.by_status.count(&Status::Done),
        )
    }
}

proptest! {
    #![proptest_config(Config { cases: 120, rng_seed: RngSeed::Fixed(15), ..Config::default() })]

    #[test]
    fn applying_the_changes_equals_starting_from_scratch(steps in prop::collection::vec(step(), 1..60)) {
        let mut rows = SOURCES.map(|_| BTreeMap::new());
        let mut sources = SOURCES.map(|_| judged([]));
        let (mut merger, mut sender, mut receiver) = (Merger::default(), UpdateSender::default(), UpdateReceiver::new(0));
        sender.send_all_rows();
        let (mut page, mut chosen) = (Report::default(), choices(""));
        let (mut list, mut summaries) = (list_of(&page, &chosen), Summaries::default());
        for step in steps {
            match step {
                Step::Rows { source, first, count, state } => {
                    let table = &mut sources[source].sources_mut()[0].sessions;
                    for key in (first..first + count).map(key) {
                        let Some((status, age, label)) = state else {
                            table.remove(&key);
                            rows[source].remove(&key);
                            continue;
                        };
                        let row = json!({"key": key, "status": status, "updatedAt": NOW - age, "label": label});
                        judged([&row]).sessions().for_each(|session| _ = table.insert(session.clone()));
                        rows[source].insert(key, row);
                    }
                    merger.merge(SOURCES.into_iter().zip(&sources));
                    continue;
                }
                Step::Deliver => {
                    let served = merger.merge(SOURCES.into_iter().zip(&sources)).unwrap();
                    let updates = sender.updates(&served, ClockOffset::new(0, 0));
                    page = updates.filter_map(|update| receiver.receive(parse(&json!(update)))).last().unwrap();
                    let [home, work] = rows.each_ref().map(|rows| judged(rows.values()));
                    let scratch = merged([(SOURCES[0], &home), (SOURCES[1], &work)]);
                    prop_assert_eq!(&page, &scratch);
                    prop_assert!(page.needing_attention().eq(scratch.sessions().filter(|it| it.verdict.needs_attention)));
                    prop_assert_eq!(summaries.follow(&page), Summaries::default().follow(&scratch));
                }
                Step::Choose(query) => chosen = ListChoices { unfolded: chosen.unfolded, ..choices(query) },
                Step::ToggleGroups => {
                    let folded = all_lines(&list).into_iter().filter_map(|line| line.group).filter(|it| !it.is_open);
                    chosen.unfolded = folded.map(|group| group.id).collect();
                }
            }
            list.follow(&page, &chosen);
            let (lines, fresh) = (all_lines(&list), list_of(&page, &chosen));
            prop_assert_eq!(&lines, &all_lines(&fresh));
            prop_assert_eq!((list.count(), list.hidden_findings()), (lines.len(), fresh.hidden_findings()));
            prop_assert!(list.matching().eq(fresh.matching()));
            prop_assert!(lines.iter().enumerate().all(|(index, line)| list.index_of(&line.id) == Some(index)));
        }
    }
}
