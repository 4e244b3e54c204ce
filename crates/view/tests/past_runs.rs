//! A session's timeline, and the strips of the jobs.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use std::sync::Arc;

use common::*;
use runvitals_status::action::{Action, Command, Ending, Outcome, PastRun};
use runvitals_status::report::Report;
use runvitals_status::time::{Millis, SECOND};
use runvitals_view::jobs::job_lines;
use runvitals_view::jobs::recent_runs::RecentRuns;
use runvitals_view::timeline::{TimelineEntry, TimelineRead, timeline};
use serde_json::{Value, json};

fn ago(seconds: Millis) -> Millis {
    NOW - seconds * SECOND
}

fn live(sessions: Value, jobs: Value) -> Report {
    changed(report(&json!({"ts": NOW, "sessions": sessions})), |it| {
        (Arc::make_mut(&mut it.services).jobs, it.actions) = (parse(&jobs), Action::ALL.into());
    })
}

fn run(id: &str, outcome: &str, started: Millis, ended: Option<Millis>) -> PastRun {
    parse(&json!({"runId": id, "outcome": outcome, "startedAt": ago(started), "endedAt": ended.map(ago)}))
}

fn told(report: &Report, logged: &[PastRun]) -> Vec<String> {
    let entry = |TimelineEntry { run, is_live }| {
        let outcome = if is_live { "live" } else { run.outcome.id() };
        format!("{outcome} {} {}", (NOW - run.at().expect("a time")) / SECOND, run.error.unwrap_or_default())
            .trim()
            .to_owned()
    };
    timeline(logged.into(), report.sessions().next().expect("a session"), report)
        .into_iter()
        .map(entry)
        .collect()
}

#[test]
fn the_row_completes_a_log_that_is_behind() {
    let failed = live(
        json!([{
            "key": "agent:main:a", "status": "failed", "startedAt": ago(20), "endedAt": ago(10), "updatedAt": ago(10),
            "lastRunId": "new", "lastRunError": "HTTP 400",
        }]),
        json!([]),
    );
    let old = run("old", "ok", 90, Some(80));
    assert_eq!(told(&failed, std::slice::from_ref(&old)), ["failed 20 HTTP 400", "ok 90"]);
    assert_eq!(told(&failed, &[run("new", "unfinished", 30, None), old]), ["failed 30 HTTP 400", "ok 90"]);
    assert_eq!(told(&failed, &[run("new", "blocked", 20, Some(10))]), ["blocked 20 HTTP 400"]);
    assert_eq!(
        told(&failed, &[run("crashed", "unfinished", 90, None)]),
        ["failed 20 HTTP 400", "unfinished 90"]
    );
    assert_eq!(told(&failed, &[run("next", "ok", 5, Some(1))]), ["ok 5"]);
}

#[test]
fn only_the_newest_run_of_a_live_session_is_running() {
    let running = |seconds, is_live: bool| {
        let at = ago(seconds);
        let row = json!({"key": "agent:main:a", "status": "running", "startedAt": at, "updatedAt": at, "hasActiveRun": is_live});
        live(json!([row]), json!([]))
    };
    let logged = [run("b", "unfinished", 900, None), run("a", "unfinished", 1000, None)];
    assert_eq!(told(&running(900, true), &logged), ["live 900", "unfinished 1000"]);
    assert_eq!(told(&running(900, false), &logged), ["unfinished 900", "unfinished 1000"]);
    assert_eq!(told(&running(5, true), &[run("a", "ok", 90, Some(80))]), ["live 5", "ok 90"]);
}

#[test]
fn a_jobs_own_session_has_the_runs_of_its_job() {
    let job = json!({"id": "j", "runningAt": ago(5), "lastRunAt": ago(60), "lastOutcome": "error", "lastError": "No"});
    let report = live(json!([{"key": "agent:main:cron:j"}]), json!([job]));
    let read = TimelineRead::of(&report.sessions().next().unwrap().row, &report).unwrap();
    assert_eq!(read.command, Command::new(Action::JobRuns, None, "j"));
    assert_eq!(told(&report, &[run("a", "ok", 120, Some(110))]), ["live 5", "failed 60 No", "ok 120"]);
    assert_eq!(told(&report, &[run("a", "failed", 60, Some(50))]), ["live 5", "failed 60"]);
}

/// Each job's id and the age of one of its runs, newest first. Pages have 12 runs.
struct Scheduler(Vec<(&'static str, Millis)>);

impl Scheduler {
    fn report(&self) -> Report {
        let job = |id| {
            let last = self.0.iter().find(|(job, _)| *job == id).map(|&(_, age)| ago(age));
            json!({"id": id, "lastRunAt": last, "lastOutcome": last.map(|_| "ok")})
        };
        live(json!([]), json!(["busy", "rare", "never"].map(job)))
    }

    /// Gives the targets that were read.
    fn serve(&self, recent: &mut RecentRuns) -> Vec<String> {
        let (report, mut targets) = (self.report(), vec![]);
        while let Some(read) = recent.next_read(&job_lines(&report), &report) {
            let wanted =
                self.0.iter().filter(|(id, age)| id.contains(&read.target) && Some(ago(*age)) >= read.after);
            let mut runs = Vec::from_iter(wanted.map(|&(id, age)| PastRun {
                job_id: Some(id.into()),
                ..run(&age.to_string(), "ok", age, Some(age))
            }));
            let next_cursor = (runs.len() > 12).then(|| "12".into());
            runs.truncate(12);
            recent.record(&read, Outcome { runs, next_cursor, ..Ending::Done.into() });
            targets.push(read.target);
        }
        targets
    }

    fn ages(&self, recent: &RecentRuns, id: &str) -> Vec<Millis> {
        let line = job_lines(&self.report()).into_iter().find(|line| line.job.id == id).expect("that job");
        recent.of(&line).iter().map(|run| (NOW - run.at().expect("a time")) / SECOND).collect()
    }
}

#[test]
fn a_job_is_read_alone_only_once_and_new_runs_cost_one_read() {
    let mut scheduler =
        Scheduler((100..120).map(|age| ("busy", age)).chain([("rare", 500), ("rare", 900)]).collect());
    let mut recent = RecentRuns::default();
    assert_eq!(scheduler.serve(&mut recent), ["", "rare"]);
    assert_eq!(scheduler.ages(&recent, "busy"), Vec::from_iter(100..110));
    assert_eq!(scheduler.serve(&mut recent), [""; 0]);

    scheduler.0.splice(..0, [("rare", 50), ("busy", 60), ("busy", 70)]);
    assert_eq!(scheduler.ages(&recent, "rare"), [50, 500, 900]);
    assert_eq!(scheduler.serve(&mut recent), [""]);
    assert_eq!(scheduler.ages(&recent, "rare"), [50, 500, 900]);
    assert_eq!(scheduler.ages(&recent, "busy")[..3], [60, 70, 100]);

    // More than a page of new runs must leave no hole.
    scheduler
        .0
        .splice(..0, [("rare", 1)].into_iter().chain((2..20).map(|age| ("busy", age))).chain([("rare", 30)]));
    assert_eq!(scheduler.serve(&mut recent), ["", "rare"]);
    assert_eq!(scheduler.ages(&recent, "rare"), [1, 30, 50, 500, 900]);
}

#[test]
fn a_short_log_is_read_once_and_a_failed_read_is_made_again() {
    let (scheduler, mut recent) = (Scheduler(vec![("busy", 1), ("rare", 2)]), RecentRuns::default());
    let report = scheduler.report();
    let read = recent.next_read(&job_lines(&report), &report).unwrap();
    recent.record(&read, Ending::NotSent.into());
    assert_eq!(scheduler.serve(&mut recent), [""]);
}
