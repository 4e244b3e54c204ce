//! Each run is recorded once, and the totals agree with the runs.
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod rig;

use rig::common::NOW;
use rig::*;
use runvitals_history::limits::HistoryLimits;
use runvitals_history::read::HistoryReader;
use runvitals_history::recording::Recording;
use runvitals_status::action::PastRunOutcome::{self, *};
use runvitals_status::action::{Action, PastRun};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis};
use runvitals_view::chart::{ChartSpan, Series};
use serde_json::json;

const KEY: &str = "agent:main:a";
const JOB: &str = "agent:main:cron:j";

fn log(recording: &Recording, log: Action, page: impl IntoIterator<Item = PastRun>, now: Millis) {
    recording.add_logged(live(now, json!([])).first_source(), log, page.into_iter().collect(), now).unwrap();
}

fn outcomes(dir: &DataDir) -> Vec<PastRunOutcome> {
    dir.all(NOW).runs.iter().rev().map(|run| run.outcome).collect()
}

#[test]
fn a_row_and_both_logs_tell_of_one_run_in_any_order_and_through_two_processes() {
    for run_id in [Some("r"), None] {
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let dir = DataDir::new();
            for mut recording in [dir.serve(), dir.serve()] {
                follow(&mut recording, &live(NOW, json!([])), NOW);
                for teller in order {
                    let times = |from, to| (NOW - MINUTE + from, NOW - MINUTE + to);
                    let scheduled =
                        PastRun { error: Some("why".into()), ..logged(JOB, "cron", Failed, times(0, 9100)) };
                    match teller {
                        0 => follow(
                            &mut recording,
                            &live(NOW, json!([ended(JOB, "failed", run_id, times(350, 9000))])),
                            NOW,
                        ),
                        1 => {
                            log(&recording, Action::Runs, [logged(JOB, "r", Blocked, times(300, 2000))], NOW)
                        }
                        _ => log(&recording, Action::JobRuns, [scheduled], NOW),
                    }
                }
            }
            assert_eq!(outcomes(&dir), [Blocked], "{order:?}");
            assert_eq!(dir.all(NOW).runs[0].error.as_deref(), Some("why"));
            let mut recording = dir.serve();
            follow(&mut recording, &live(NOW, json!([])), NOW);
            let view = recording.view(ChartSpan::Day, 10, NOW).unwrap();
            assert_eq!(Series::ALL.iter().map(|&it| view.chart.count(it)).collect::<Vec<_>>(), [1, 0, 0]);
            assert_eq!((view.failing_jobs[0].count, view.failing_sessions.len()), (1, 0));
        }
    }
}

#[test]
fn runs_that_follow_each_other_at_once_stay_apart_though_their_rows_have_no_ids() {
    let dir = DataDir::new();
    let mut recording = dir.serve();
    let times = |nth: Millis| (NOW - MINUTE + 100 * nth, NOW - MINUTE + 100 * nth + 90);
    for (nth, status) in [(0, "failed"), (2, "done")] {
        follow(&mut recording, &live(NOW, json!([ended(KEY, status, None, times(nth))])), NOW);
    }
    let page = [
        logged(KEY, "c", Ok, times(2)),
        logged(KEY, "b", Aborted, times(1)),
        logged(KEY, "a", Blocked, times(0)),
    ];
    log(&recording, Action::Runs, page, NOW);
    assert_eq!(outcomes(&dir), [Blocked, Aborted, Ok]);
}

#[test]
fn a_retry_stands_for_its_run_and_a_start_on_another_page_joins_its_end() {
    let dir = DataDir::new();
    let mut recording = dir.serve();
    follow(
        &mut recording,
        &live(NOW, json!([ended(KEY, "failed", Some("r"), (NOW - 9000, NOW - 8000))])),
        NOW,
    );
    let whole = logged(KEY, "r", Ok, (NOW - 20_000, NOW - 1000));
    log(&recording, Action::Runs, [PastRun { started_at: None, ..whole.clone() }], NOW);
    let start = PastRun { ended_at: None, outcome: Unfinished, ..whole };
    log(&recording, Action::Runs, [start.clone(), PastRun { run_id: "under way".into(), ..start }], NOW);
    assert_eq!(outcomes(&dir), [Ok]);
    assert_eq!(dir.all(NOW).runs[0].started_at, Some(NOW - 20_000));
    assert_eq!(recording.view(ChartSpan::Day, 10, NOW).unwrap().failing_sessions, []);
}

#[test]
fn a_new_label_is_no_new_run() {
    let dir = DataDir::new();
    let mut recording = dir.serve();
    for updated_at in [NOW - 2000, NOW - 1000] {
        let rows = json!([{"key": KEY, "status": "done", "updatedAt": updated_at}, {"key": "b", "status": "done", "startedAt": NOW - 5000, "updatedAt": updated_at}]);
        follow(&mut recording, &live(NOW, rows), NOW);
    }
    assert_eq!(outcomes(&dir), [Ok, Ok]);
}

#[test]
fn the_kept_totals_equal_a_count_of_the_runs_as_time_passes_and_the_clock_is_put_back() {
    let dir = DataDir::new();
    let mut recording = dir.serve();
    follow(&mut recording, &live(NOW, json!([])), NOW);
    let run = |nth: Millis| {
        let key = if nth % 2 == 0 {
            format!("agent:main:{}", nth % 7)
        } else {
            format!("agent:main:cron:{}", nth % 5)
        };
        logged(
            &key,
            &nth.to_string(),
            [Ok, Failed, Blocked][nth as usize % 3],
            (NOW - nth * 5 * HOUR - 9, NOW - nth * 5 * HOUR),
        )
    };
    log(&recording, Action::Runs, (1..400).map(run), NOW);
    for now in [NOW, NOW + 7 * HOUR, NOW + 3 * DAY, NOW + HOUR, NOW + 40 * DAY] {
        follow(&mut recording, &live(now, json!([])), now);
        for &span in ChartSpan::ALL {
            let kept = recording.view(span, 10, now).unwrap();
            let counted = dir.reader().view(kept.chart.start, 10, now).unwrap();
            assert_eq!(
                (&kept.failing_jobs, &kept.failing_sessions),
                (&counted.failing_jobs, &counted.failing_sessions)
            );
            assert!(Series::ALL.iter().all(|&it| kept.chart.count(it) == counted.chart.count(it)));
            assert!(span != ChartSpan::Quarter || kept.failing_jobs.len() == 5);
        }
    }
    assert_eq!(dir.all(NOW).runs.len(), 50 * 24 / 5);
}

#[test]
fn the_oldest_go_when_the_file_is_too_large_and_do_not_come_back() {
    let dir = DataDir::new();
    let limits = HistoryLimits { max_size: 1 << 20, ..HistoryLimits::default() };
    let mut recording = Recording::open(dir.0.path(), limits);
    follow(&mut recording, &live(NOW, json!([])), NOW);
    let run = |nth: Millis| PastRun {
        error: Some("e".repeat(900)),
        ..logged(KEY, &nth.to_string(), Failed, (NOW - nth * MINUTE, NOW - nth * MINUTE))
    };
    log(&recording, Action::Runs, (1..2000).map(run), NOW);
    follow(&mut recording, &live(NOW + MINUTE, json!([])), NOW + MINUTE);
    log(&recording, Action::Runs, [run(1999)], NOW + MINUTE);

    let (runs, view) = (dir.all(NOW).runs, recording.view(ChartSpan::Week, 10, NOW + MINUTE).unwrap());
    assert!((200..1000).contains(&runs.len()), "{}", runs.len());
    assert_eq!(
        (runs[0].ended_at, runs.last().unwrap().ended_at),
        (NOW - MINUTE, NOW - runs.len() as Millis * MINUTE)
    );
    assert_eq!(view.failing_sessions[0].count, runs.len());
    assert!(view.begins_at > Some(NOW - 1000 * MINUTE));
    drop(recording);
    assert!(std::fs::metadata(HistoryReader::path(dir.0.path())).unwrap().len() <= limits.max_size);
}
