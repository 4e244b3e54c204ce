//! The scheduled jobs, each with its recent runs and its next.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_status::action::{Action, Ending};
use runvitals_status::finding::{Check, CheckState};
use runvitals_status::openclaw::{Job, JobOutcome};
use runvitals_status::session::Tone;
use runvitals_status::time::{Millis, SECOND};
use runvitals_view::fix::Fix;
use runvitals_view::jobs::recent_runs::RecentRuns;
use runvitals_view::jobs::{JobLine, job_lines};

use super::badge::KindBadge;
use super::batch::fix::ProposeFix;
use super::controls::{Button, Empty, Name, Quote, ShowMore};
use super::icon;
use super::run_strip::RunStrip;
use crate::browser::clock;
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::text::{say, t};
use crate::state::ticking::Ticking;

const AT_A_TIME: usize = 100;
const RETRY_AFTER: Millis = 15 * SECOND;

/// The columns that only some sources can fill.
#[derive(Clone, Copy)]
struct JobColumns {
    has_strip: Memo<bool>,
    has_actions: Memo<bool>,
}

#[component]
pub fn Jobs() -> impl IntoView {
    let report = Board::get().report;
    let (lines, most) = (Memo::new(move |_| job_lines(&report.read())), RwSignal::new(AT_A_TIME));
    let none = say(move |text| match report.read().checks().get(&Check::Jobs) {
        Some(CheckState::Done) => text.of("jobs-none"),
        _ => text.of("jobs-unknown"),
    });
    let recent = follow_runs(lines, most);
    let is_allowed = move |action| report.read().sources().iter().any(|it| it.actions.contains(&action));
    let columns = JobColumns {
        // The runs that have been read outlast a connection.
        has_strip: Memo::new(move |had: Option<&bool>| {
            is_allowed(Action::JobRuns) || (had == Some(&true) && report.read().problem().is_some())
        }),
        has_actions: Memo::new(move |_| is_allowed(Action::RunJob)),
    };
    let id_of = |line: &JobLine| (line.source.clone(), line.job.id.clone());
    let row = move |first: JobLine| {
        let line = Memo::new(move |last: Option<&JobLine>| {
            lines
                .read()
                .iter()
                .find(|it| (&it.job.id, &it.source) == (&first.job.id, &first.source))
                .or(last)
                .unwrap_or(&first)
                .clone()
        });
        view! { <JobRow line recent columns /> }
    };
    let drawn = move || lines.read().iter().take(most.get()).cloned().collect::<Vec<_>>();
    view! {
        <Show when=move || !lines.read().is_empty() fallback=move || view! { <Empty path=icon::CLOCK text=none /> }>
            <div class="card jobs">
                <table aria-label=t("tab-jobs")>
                    <thead>
                        <tr>
                            <th>{t("job-name")}</th>
                            <th>{t("job-last-run")}</th>
                            <Show when=move || columns.has_strip.get()><th class="strip">{t("runs-title")}</th></Show>
                            <th class="next">{t("job-next-run")}</th>
                            <Show when=move || columns.has_actions.get()>
                                <th class="act"><span class="unseen">{t("jobs-actions")}</span></th>
                            </Show>
                        </tr>
                    </thead>
                    <tbody><For each=drawn key=id_of children=row /></tbody>
                </table>
            </div>
            <ShowMore most total=Signal::derive(move || lines.read().len()) />
        </Show>
    }
}

/// Reads the runs of the jobs that are drawn, for as long as they are.
fn follow_runs(lines: Memo<Vec<JobLine>>, most: RwSignal<usize>) -> RwSignal<RecentRuns> {
    let (report, connection, recent) =
        (Board::get().report, Connection::get(), RwSignal::new(RecentRuns::default()));
    let next_read = move || {
        let lines = lines.read();
        recent.write_untracked().next_read(&lines[..lines.len().min(most.get())], &report.read())
    };
    spawn_local_scoped_with_cancellation(async move {
        loop {
            let Some(read) = untrack(next_read) else {
                clock::sleep(SECOND).await;
                continue;
            };
            let outcome = connection.run(read.clone()).await;
            let has_failed = outcome.ending != Ending::Done;
            recent.write().record(&read, outcome);
            if has_failed || read.target.is_empty() {
                clock::sleep(if has_failed { RETRY_AFTER } else { SECOND }).await;
            }
        }
    });
    recent
}

#[component]
fn JobRow(line: Memo<JobLine>, recent: RwSignal<RecentRuns>, columns: JobColumns) -> impl IntoView {
    let (board, clock) = (Board::get(), Ticking::get());
    let now = move || {
        let report = board.report.read();
        report
            .source_named(line.read().source.as_deref())
            .unwrap_or(report.first_source())
            .ages_as_of(clock.now())
    };
    let name = say(move |_| line.with(|JobLine { job, .. }| job.name.as_ref().unwrap_or(&job.id).clone()));
    let outcome = Memo::new(move |_| line.read().job.last_outcome);
    let tone = move || match outcome.get() {
        Some(JobOutcome::Ok) => Tone::Success.id(),
        Some(JobOutcome::Error) => Tone::Failure.id(),
        Some(JobOutcome::Skipped) | None => Tone::Idle.id(),
    };
    let error = say(move |_| {
        let Job { last_error, delivery_error, .. } = &line.read().job;
        last_error.as_ref().or(delivery_error.as_ref()).cloned().unwrap_or_default()
    });
    let next = say(move |text| match line.read().job {
        Job { running_at: Some(_), .. } => text.of("facet-running"),
        Job { is_enabled: false, .. } => text.of("job-off"),
        Job { next_run_at: Some(at), .. } if at > now() => {
            text.with("job-due-in", &[("duration", &text.duration(at - now()))])
        }
        Job { next_run_at: Some(at), .. } => text.with("job-was-due", &[("ago", &text.ago(now() - at))]),
        _ => text.of("job-unscheduled"),
    });
    let runs = Memo::new(move |_| recent.read().of(&line.read()));
    let fix =
        Memo::new(move |_| line.with(|it| Fix::of_job(&it.job, it.source.as_deref(), &board.report.read())));
    let open = move || line.get_untracked().session.into_iter().for_each(|identity| board.open(identity));
    view! {
        <tr data-job=line.read_untracked().job.id.clone()>
            <th scope="row">
                <div class="inline">
                    <Show when=move || line.read().session.is_some() fallback=move || view! { <Name text=name /> }>
                        <span translate="no"><Button label=name class="link-like" on_press=open /></span>
                    </Show>
                    {move || line.read().finding.map(|kind| view! { <KindBadge kind /> })}
                    <span class="help"><Name text=line.read_untracked().source.clone().unwrap_or_default() /></span>
                </div>
            </th>
            <td class="last">
                <span class="outcome" data-tone=tone>
                    {say(move |text| text.of(&format!("job-outcome-{}", outcome.get().map_or("none", JobOutcome::id))))}
                </span>
                " "
                <span class="muted">{say(move |text| line.read().job.last_run_at.map(|at| text.ago((now() - at).max(0))).unwrap_or_default())}</span>
                <Show when=move || !error.read().is_empty()><Quote text=error /></Show>
            </td>
            <Show when=move || columns.has_strip.get()><td class="strip"><RunStrip runs /></td></Show>
            <td class="next" data-label=t("job-next-run")>{next}</td>
            <Show when=move || columns.has_actions.get()><td class="act"><ProposeFix fix class="small" /></td></Show>
        </tr>
    }
    .into_any()
}
