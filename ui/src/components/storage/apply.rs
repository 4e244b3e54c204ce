//! Asks before removing a preview's files, and says how that went.

use leptos::prelude::*;
use runvitals_retention::api::{APPLY_PATH, ApplyRequest, PrunePreview, PruneSummary, StorageRefusal};
use runvitals_status::session::Tone;

use super::{FileError, StorageReply, StorageState, with_total};
use crate::components::controls::Button;
use crate::components::notices::Notice;
use crate::components::overlay::{Dialog, close_dialog};
use crate::state::host::Host;
use crate::state::text::{say, t};

#[component]
pub fn Remove(
    preview: PrunePreview,
    /// False while the thresholds have moved on from `preview`.
    is_current: RwSignal<bool>,
) -> impl IntoView {
    let (host, state) = (Host::get(), StorageState::get());
    let (is_asking, is_applying) = (RwSignal::new(false), RwSignal::new(false));
    let PrunePreview { total, in_database, plan_id, .. } = preview;
    let confirmation =
        StoredValue::new(serde_json::to_string(&ApplyRequest { plan_id }).expect("an id serialises"));
    let apply = move || {
        if std::mem::replace(&mut *is_applying.write(), true) {
            return;
        }
        leptos::task::spawn_local(async move {
            let applied = state.ask(APPLY_PATH, Some(&confirmation.get_value())).await;
            close_dialog(host);
            state.applied.try_set(Some(applied));
            state.wants_fresh.try_set(false);
        });
    };
    let confirm = say(move |text| text.of(if is_applying.get() { "prune-applying" } else { "prune-remove" }));
    let leave = say(move |text| text.of(if is_applying.get() { "close" } else { "cancel" }));
    view! {
        <div class="buttons">
            <button type="button" class="danger" disabled=move || !is_current.get() on:click=move |_| is_asking.set(true)>
                {t("prune-remove")}
            </button>
        </div>
        <Show when=move || is_asking.get()>
            <Dialog title=say(move |text| text.counted("prune-ask", total.files)) on_close=move || is_asking.set(false)>
                <p>{say(move |text| with_total(text, "prune-would-free", total))}</p>
                <p>{t("prune-confirm-effect")}</p>
                <CopiesKept count=in_database />
                <div class="buttons">
                    <Button label=leave on_press=move || close_dialog(host) />
                    <Button label=confirm class="primary danger" on_press=apply />
                </div>
            </Dialog>
        </Show>
    }
    .into_any()
}

#[component]
pub fn CopiesKept(count: usize) -> impl IntoView {
    (count > 0)
        .then(|| view! { <p class="warning">{say(move |text| text.counted("prune-in-database", count))}</p> })
}

#[component]
pub fn Applied() -> impl IntoView {
    let applied = StorageState::get().applied;
    view! { <div role="status">{move || applied.get().map(|reply| view! { <Pruned reply /> })}</div> }
}

#[component]
fn Pruned(reply: StorageReply<PruneSummary>) -> impl IntoView {
    let PruneSummary { removed, in_database, changed, failures, .. } = match reply {
        Ok(summary) => summary,
        Err(refusal) => {
            let why = match refusal {
                Some(StorageRefusal::PlanGone) => t("prune-plan-gone"),
                Some(_) => t("ending-not-allowed"),
                None => t("ending-unanswered"),
            };
            return view! { <Notice kind="pruned" tone=Tone::Failure><p>{why}</p></Notice> }.into_any();
        }
    };
    let tone = if failures.is_empty() { Tone::Success } else { Tone::Failure };
    view! {
        <Notice kind="pruned" tone>
            <p>{say(move |text| with_total(text, "prune-freed", removed))}</p>
            <CopiesKept count=in_database />
            {(changed > 0).then(|| view! { <p>{say(move |text| text.counted("prune-kept-changed", changed))}</p> })}
            {(tone == Tone::Failure).then(|| view! { <p class="error">{t("prune-failures")}</p> })}
            {failures.into_iter().take(PrunePreview::FIRST_FILES).map(|error| view! { <FileError error /> }).collect_view()}
        </Notice>
    }
    .into_any()
}
