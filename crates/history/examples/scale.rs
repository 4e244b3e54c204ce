//! Times the History view and a write on records of the given sizes, for `tests/bench/history.mjs`.

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use runvitals_formats::input;
use runvitals_history::limits::HistoryLimits;
use runvitals_history::read::HistoryReader;
use runvitals_history::recording::{Moment, Recording};
use runvitals_status::action::{Action, PastRun, PastRunOutcome};
use runvitals_status::report::Report;
use runvitals_status::session::{Limits, job_of_key};
use runvitals_status::source::Link;
use runvitals_status::time::{DAY, Millis};
use runvitals_view::chart::{ChartSpan, Series};
use serde_json::json;
use tempfile::TempDir;

const NOW: Millis = 1_790_000_000_000;
/// All of it lies within the longest span.
const PERIOD: Millis = 88 * DAY;
const ROUNDS: Millis = 300;
const PAGE: usize = 5000;

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Case {
    runs: Millis,
    recording: Recording,
    dir: TempDir,
    /// In milliseconds: the view of each span, and then the write.
    times: [Vec<f64>; 5],
}

fn main() -> Outcome<()> {
    let mut cases =
        std::env::args().skip(1).map(|runs| filled(runs.parse()?)).collect::<Outcome<Vec<_>>>()?;
    // They take turns, so that a busy spell slows them alike.
    for round in 1..=ROUNDS {
        for Case { runs, recording, times, .. } in &mut cases {
            let now = NOW + round;
            let row = json!({"key": key(round, *runs), "status": "failed", "lastRunId": format!("new-{round}"), "endedAt": now});
            let (report, began) = (report(now, &[row])?, Instant::now());
            recording.follow(&report, Moment { wall: now, reporter: now })?;
            times[4].push(began.elapsed().as_secs_f64() * 1000.0);
            for (&span, times) in ChartSpan::ALL.iter().zip(times) {
                let began = Instant::now();
                std::hint::black_box(serde_json::to_string(&recording.view(span, 50, now)?)?);
                times.push(began.elapsed().as_secs_f64() * 1000.0);
            }
        }
    }
    for Case { runs, recording, dir, times } in cases {
        let chart = recording.view(ChartSpan::Quarter, 50, NOW + ROUNDS)?.chart;
        let counted: usize = Series::ALL.iter().map(|&series| chart.count(series)).sum();
        drop(recording);
        let bytes = std::fs::metadata(HistoryReader::path(dir.path()))?.len();
        println!(
            "{}",
            json!({"runs": runs, "written": ROUNDS, "counted": counted, "bytes": bytes, "times": times})
        );
    }
    Ok(())
}

/// Through the same calls as a gateway's audit log. One run in 13 fails.
fn filled(runs: Millis) -> Outcome<Case> {
    let dir = TempDir::new()?;
    let mut recording =
        Recording::open(dir.path(), HistoryLimits { max_size: u64::MAX, ..HistoryLimits::default() });
    let report = report(NOW, &[])?;
    recording.follow(&report, Moment { wall: NOW, reporter: NOW })?;
    for first in (0..runs).step_by(PAGE) {
        let page = (first..runs).take(PAGE).map(|nth| {
            let (key, at) = (key(nth, runs), NOW - PERIOD + nth * PERIOD / runs);
            PastRun {
                run_id: format!("{nth:036}"),
                job_id: job_of_key(&key).map(str::to_owned),
                session_key: Some(key),
                agent_id: Some("main".to_owned()),
                job_name: None,
                started_at: Some(at),
                ended_at: Some(at + 1000),
                outcome: if nth % 13 == 0 { PastRunOutcome::Failed } else { PastRunOutcome::Ok },
                error: None,
            }
        });
        recording.add_logged(report.first_source(), Action::Runs, page.collect(), NOW)?;
    }
    Ok(Case { runs, recording, dir, times: Default::default() })
}

/// A quarter of the runs are those of 50 jobs. The sessions grow in number with the runs.
fn key(nth: Millis, runs: Millis) -> String {
    match nth % 4 {
        0 => format!("agent:main:cron:{:036}", nth / 4 % 50),
        _ => format!("agent:main:telegram:direct:{}", nth * 7919 % (runs / 20 + 1)),
    }
}

fn report(now: Millis, rows: &[serde_json::Value]) -> Outcome<Arc<Report>> {
    let snapshot = input::decode(&json!({"ts": now, "sessions": rows}).to_string(), "ws://127.0.0.1:18789")?;
    let mut report = snapshot.judge(Limits::default(), None, now);
    (report.sources_mut()[0].link, report.sources_mut()[0].read_at) = (Link::Live, Some(now));
    Ok(Arc::new(report))
}
