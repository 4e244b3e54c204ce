//! Asks before an action, and shows how it ended for each session.

pub mod fix;
mod run;
mod targets;

use leptos::prelude::*;
use runvitals_status::action::{Action, Ending, Outcome};
use runvitals_view::batch::{Batch, Total};

use self::fix::FixDialog;
use self::run::{BatchRun, BatchStage};
use self::targets::Targets;
use super::controls::Button;
use super::overlay::{Dialog, close_dialog};
use crate::state::board::Board;
use crate::state::host::Host;
use crate::state::overlays::Overlays;
use crate::state::text::{Text, say, t};

#[component]
pub fn BatchDialog() -> impl IntoView {
    let overlays = Overlays::get();
    view! {
        <For each=move || overlays.batch.get() key=|_| () let:batch><Proposal batch /></For>
        <For each=move || overlays.fix.get() key=|_| () let:fix><FixDialog fix /></For>
    }
}

#[component]
fn Proposal(batch: Batch) -> impl IntoView {
    let (run, proposed) =
        (BatchRun::begin(batch, &Board::get().report.get_untracked()), Overlays::get().batch);
    let title = say(move |text| {
        text.counted(&format!("confirm-{}-title", run.action.id()), run.batch.read().included())
    });
    view! {
        <Dialog title on_close=move || proposed.set(None)>
            <Stakes run /><Targets run /><Progress run /><Decision run />
        </Dialog>
    }
}

#[component]
fn Stakes(run: BatchRun) -> impl IntoView {
    let BatchRun { action, batch, .. } = run;
    let effect = match action {
        Action::Abort => t("confirm-abort-loses"),
        Action::Recover => t("confirm-recover-effect"),
        Action::Reset => t("confirm-reset-effect"),
        Action::Archive => t("confirm-archive-stops"),
        Action::Delete => t("confirm-delete-effect"),
        _ => t("confirm-send-effect"),
    };
    let with_losses = move || batch.read().targets.iter().filter(|it| !it.losses.is_empty()).count();
    let left_out = batch.read_untracked().left_out;
    view! {
        <div class="stakes">
            <p>{effect}</p>
            <Show when=move || batch.read().may_hit_live_work()><p class="warning">{t("confirm-unproven")}</p></Show>
            <Show when=move || batch.read().is_bulk() && with_losses() != 0 && !run.is_confirmed()>
                <p class="warning">{say(move |text| text.counted("confirm-tick-to-include", with_losses()))}</p>
            </Show>
            {action.is_destructive().then(|| view! { <p class="muted">{t("confirm-recheck")}</p> })}
            {(left_out > 0).then(|| view! { <p class="muted">{say(move |text| text.counted("confirm-left-out", left_out))}</p> })}
            <Show when=move || action == Action::Send>
                <label class="field">
                    {t("confirm-send-label")}
                    <textarea dir="auto" autofocus bind:value=run.message disabled=move || !run.may_confirm() />
                </label>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
fn Progress(run: BatchRun) -> impl IntoView {
    let batch = run.batch;
    let (total, done) = (batch.read_untracked().targets.len(), move || batch.read().outcomes().len());
    let count = say(move |text| {
        text.with("batch-progress", &[("done", &text.number(done())), ("total", &text.number(total))])
    });
    view! {
        <div class="progress" role="status">
            <Show when=move || run.stage.get() == BatchStage::Checking><p class="muted">{t("confirm-checking")}</p></Show>
            <Show when=move || run.is_confirmed() && !batch.read().is_over()>
                <progress max=total value=done aria-label=count /><span>{count}</span>
            </Show>
            <Show when=move || run.is_confirmed() && batch.read().is_over()>
                <p class="totals">{say(move |text| totals(text, &batch.read()))}</p>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
fn Decision(run: BatchRun) -> impl IntoView {
    let BatchRun { action, batch, .. } = run;
    let (host, board, text, note) = (Host::get(), Board::get(), Text::get(), Overlays::get().note);
    let is_running = move || run.is_confirmed() && !batch.read().is_over();
    let confirm = move |_| {
        board.move_cursor_past(&Vec::from_iter(batch.read().targets.iter().map(|it| it.session.clone())));
        leptos::task::spawn_local(async move {
            let outcomes = run.carry_out().await;
            if let Some([only @ Outcome { ending: Ending::Done, .. }]) = outcomes.as_deref() {
                note.set(untrack(|| text.outcome(only)));
                close_dialog(host);
            } else if let Some(list) = outcomes.and_then(|_| host.find("dialog .targets")) {
                // Where the failures now are.
                list.set_scroll_top(0);
            }
        });
        host.focus("dialog .leave");
    };
    let leave = say(move |text| match run.is_confirmed() {
        false => text.of("cancel"),
        true => text.of(if is_running() { "batch-stop" } else { "close" }),
    });
    let is_held = move || {
        let lacks_message = action == Action::Send && run.message.read().trim().is_empty();
        lacks_message || run.stage.get() == BatchStage::Checking || batch.read().included() == 0
    };
    if action.is_destructive() {
        host.focus("dialog .leave");
    }
    view! {
        <div class="buttons">
            <Button label=leave class="leave" on_press=move || if is_running() { batch.write().stop() } else { close_dialog(host) } />
            <Show when=move || run.may_confirm()>
                <button type="button" class="primary" class:danger=action.is_destructive() && action != Action::Recover disabled=is_held on:click=confirm>
                    {say(move |text| text.action(action))}
                </button>
            </Show>
        </div>
    }
    .into_any()
}

fn totals(text: Text, batch: &Batch) -> String {
    let totals = batch.totals().into_iter().map(|(total, count)| {
        let id = if total == Total::Done { batch.action.id() } else { total.id() };
        text.counted(&format!("total-{id}"), count)
    });
    totals
        .reduce(|first, next| text.with("total-list", &[("first", &first), ("next", &next)]))
        .unwrap_or_default()
}
