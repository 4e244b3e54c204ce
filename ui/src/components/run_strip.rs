//! How runs ended: in words, and as a strip of marks.

use leptos::prelude::*;
use runvitals_status::action::{PastRun, PastRunOutcome};
use runvitals_status::session::Tone;

use crate::state::text::{Text, say};

/// `runs` is newest first, and the newest is drawn last. A mark tells its outcome by its height too.
#[component]
pub fn RunStrip(runs: Memo<Vec<PastRun>>) -> impl IntoView {
    let label = say(move |text| {
        let names = runs.get().into_iter().map(|run| outcome_name(text, run.outcome, false));
        let list = names.reduce(|first, next| text.with("total-list", &[("first", &first), ("next", &next)]));
        text.with("runs-strip", &[("outcomes", &list.unwrap_or_default())])
    });
    let mark = |run: PastRun| {
        let outcome = run.outcome;
        let title = say(move |text| {
            let lines = [
                Some(outcome_name(text, outcome, false)),
                run.at().map(|at| text.time(at)),
                run.error.clone(),
            ];
            Vec::from_iter(lines.into_iter().flatten()).join("\n")
        });
        view! { <span data-run=outcome.id() data-tone=tone(outcome, false).id() title=title /> }
    };
    view! {
        <Show when=move || !runs.read().is_empty()>
            <div class="run-strip" role="img" aria-label=label>
                {move || runs.get().into_iter().rev().map(mark).collect_view()}
            </div>
        </Show>
    }
    .into_any()
}

pub fn outcome_name(text: Text, outcome: PastRunOutcome, is_live: bool) -> String {
    text.of(match outcome {
        _ if is_live => "facet-running",
        PastRunOutcome::Ok => "job-outcome-ok",
        PastRunOutcome::Failed => "job-outcome-error",
        PastRunOutcome::Skipped => "job-outcome-skipped",
        PastRunOutcome::Blocked => "facet-blocked",
        PastRunOutcome::TimedOut => "facet-timeout",
        PastRunOutcome::Aborted => "facet-killed",
        PastRunOutcome::Unfinished => "runs-unfinished",
    })
}

pub fn tone(outcome: PastRunOutcome, is_live: bool) -> Tone {
    match outcome {
        _ if is_live => Tone::Active,
        PastRunOutcome::Ok => Tone::Success,
        PastRunOutcome::Failed | PastRunOutcome::Blocked | PastRunOutcome::TimedOut => Tone::Failure,
        PastRunOutcome::Unfinished => Tone::Caution,
        PastRunOutcome::Aborted | PastRunOutcome::Skipped => Tone::Idle,
    }
}
