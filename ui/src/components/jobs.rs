//! The scheduled jobs, each with its last run and its next.

use leptos::prelude::*;
use runvitals_status::finding::{Check, CheckState};
use runvitals_status::openclaw::{Job, JobOutcome};
use runvitals_status::session::Tone;
use runvitals_view::jobs::{JobLine, job_lines};

use super::badge::KindBadge;
use super::controls::{Button, Empty, Name, Quote, ShowMore};
use super::icon;
use crate::state::board::Board;
use crate::state::text::{say, t};
use crate::state::ticking::Ticking;

const AT_A_TIME: usize = 100;

#[component]
pub fn Jobs() -> impl IntoView {
    let report = Board::get().report;
    let (lines, most) = (Memo::new(move |_| job_lines(&report.read())), RwSignal::new(AT_A_TIME));
    let none = say(move |text| match report.read().checks().get(&Check::Jobs) {
        Some(CheckState::Done) => text.of("jobs-none"),
        _ => text.of("jobs-unknown"),
    });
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
        view! { <JobRow line /> }
    };
    let drawn = move || lines.read().iter().take(most.get()).cloned().collect::<Vec<_>>();
    view! {
        <Show when=move || !lines.read().is_empty() fallback=move || view! { <Empty path=icon::CLOCK text=none /> }>
            <div class="card jobs">
                <table aria-label=t("tab-jobs")>
                    <thead><tr><th>{t("job-name")}</th><th>{t("job-last-run")}</th><th>{t("job-next-run")}</th></tr></thead>
                    <tbody><For each=drawn key=id_of children=row /></tbody>
                </table>
            </div>
            <ShowMore most total=Signal::derive(move || lines.read().len()) />
        </Show>
    }
}

#[component]
fn JobRow(line: Memo<JobLine>) -> impl IntoView {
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
            <td>
                <span class="outcome" data-tone=tone>
                    {say(move |text| text.of(&format!("job-outcome-{}", outcome.get().map_or("none", JobOutcome::id))))}
                </span>
                " "
                <span class="muted">{say(move |text| line.read().job.last_run_at.map(|at| text.ago((now() - at).max(0))).unwrap_or_default())}</span>
                <Show when=move || !error.read().is_empty()><Quote text=error /></Show>
            </td>
            <td>{next}</td>
        </tr>
    }
    .into_any()
}
