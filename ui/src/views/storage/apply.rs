//! Asks before removing a preview's files, and says how that went.

use runvitals_retention::api::{APPLY_PATH, ApplyRequest, PrunePreview, PruneSummary, StorageRefusal};
use runvitals_status::session::Tone;

use super::{StorageReply, StorageState, failure, with_total};
use crate::host::Host;
use crate::reactive::*;
use crate::text::{say, t};
use crate::views::controls::{button, paragraph, stack};
use crate::views::flow::{nothing, per_value, when};
use crate::views::notices::notice;
use crate::views::overlay::{close_dialog, dialog};

/// `is_current` is false while the thresholds have moved on from `preview`.
pub fn offer(
    preview: &PrunePreview,
    state: StorageState,
    is_allowed: bool,
    is_current: RwSignal<bool>,
) -> AnyView {
    if !is_allowed {
        return paragraph("help", say(|text| text.with("detail-read-only", &[("place", "server")])));
    }
    let (host, is_asking, is_applying) = (Host::get(), RwSignal::new(false), RwSignal::new(false));
    let PrunePreview { total, in_database, .. } = *preview;
    let confirmation = ApplyRequest { plan_id: preview.plan_id.clone() };
    let confirmation = StoredValue::new(serde_json::to_string(&confirmation).expect("an id serialises"));
    let apply = move || {
        if std::mem::replace(&mut *is_applying.write(), true) {
            return;
        }
        leptos::task::spawn_local(async move {
            let applied = state.ask(APPLY_PATH, Some(&confirmation.get_value())).await;
            close_dialog(host);
            state.applied.set(Some(applied));
            state.wants_fresh.set(false);
        });
    };
    let ask = move || {
        let confirm =
            say(move |text| text.of(if is_applying.get() { "prune-applying" } else { "prune-remove" }));
        let leave = say(move |text| text.of(if is_applying.get() { "close" } else { "cancel" }));
        let content = vec![
            paragraph("", say(move |text| with_total(text, "prune-would-free", total))),
            paragraph("", t("prune-confirm-effect")),
            copies_kept(in_database),
            stack(
                "buttons",
                [button(leave, "", move || close_dialog(host)), button(confirm, "primary danger", apply)],
            ),
        ];
        let title = say(move |text| text.counted("prune-ask", total.files));
        dialog(title, Box::new(move || is_asking.set(false)), content)
    };
    view! {
        <div class="buttons">
            <button type="button" class="danger" disabled=move || !is_current.get() on:click=move |_| is_asking.set(true)>
                {t("prune-remove")}
            </button>
        </div>
        {when(move || is_asking.get(), ask)}
    }
    .into_any()
}

pub fn copies_kept(count: usize) -> AnyView {
    if count == 0 {
        nothing()
    } else {
        paragraph("warning", say(move |text| text.counted("prune-in-database", count)))
    }
}

pub fn outcome(state: StorageState) -> AnyView {
    let refused = |id| notice("pruned", Tone::Failure, vec![paragraph("", t(id))]);
    let draw = move |applied: Option<StorageReply<PruneSummary>>| match applied {
        None => nothing(),
        Some(Err(Some(StorageRefusal::PlanGone))) => refused("prune-plan-gone"),
        Some(Err(Some(_))) => refused("ending-not-allowed"),
        Some(Err(None)) => refused("ending-unanswered"),
        Some(Ok(PruneSummary { removed, in_database, changed, failures, .. })) => {
            let mut content = vec![
                paragraph("", say(move |text| with_total(text, "prune-freed", removed))),
                copies_kept(in_database),
            ];
            content.extend(
                (changed > 0)
                    .then(|| paragraph("", say(move |text| text.counted("prune-kept-changed", changed)))),
            );
            content.extend(failures.first().map(|_| paragraph("error", t("prune-failures"))));
            content.extend(failures.iter().take(PrunePreview::FIRST_FILES).map(failure));
            notice("pruned", if failures.is_empty() { Tone::Success } else { Tone::Failure }, content)
        }
    };
    view! { <div role="status">{per_value(move || state.applied.get(), draw)}</div> }.into_any()
}
