//! Asks before removing a preview's files, and says how that went.

use runvitals_retention::api::{APPLY_PATH, Applied, Confirmation, Preview, Refusal};
use runvitals_status::Tone;

use super::{Reply, State, failure, tallied};
use crate::host::Host;
use crate::reactive::*;
use crate::text::{say, t};
use crate::views::controls::{button, paragraph, stack};
use crate::views::flow::{nothing, per_value, when};
use crate::views::notices::notice;
use crate::views::overlay::{close_dialog, dialog};

/// `is_current` is false while the thresholds have moved on from `preview`.
pub fn offer(preview: &Preview, state: State, is_allowed: bool, is_current: RwSignal<bool>) -> AnyView {
    if !is_allowed {
        return paragraph("help", say(|text| text.with("detail-read-only", &[("place", "server")])));
    }
    let (host, is_asking, is_applying) = (Host::get(), RwSignal::new(false), RwSignal::new(false));
    let Preview { total, in_database, .. } = *preview;
    let confirmation = Confirmation { plan_id: preview.plan_id.clone() };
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
            say(move |text| text.of(if is_applying.get() { "prune-applying" } else { "prune-apply" }));
        let leave = say(move |text| text.of(if is_applying.get() { "close" } else { "cancel" }));
        let content = vec![
            paragraph("", say(move |text| tallied(text, "prune-frees", total))),
            paragraph("", t("prune-confirm-effect")),
            copies_kept(in_database),
            stack(
                "buttons",
                [button(leave, "", move || close_dialog(host)), button(confirm, "primary danger", apply)],
            ),
        ];
        let title = say(move |text| text.counted("prune-confirm-title", total.files));
        dialog(title, Box::new(move || is_asking.set(false)), content)
    };
    view! {
        <div class="buttons">
            <button type="button" class="danger" disabled=move || !is_current.get() on:click=move |_| is_asking.set(true)>
                {t("prune-apply")}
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

pub fn outcome(state: State) -> AnyView {
    let refused = |id| notice("pruned", Tone::Failure, vec![paragraph("", t(id))]);
    let draw = move |applied: Option<Reply<Applied>>| match applied {
        None => nothing(),
        Some(Err(Some(Refusal::PlanGone))) => refused("prune-plan-gone"),
        Some(Err(Some(_))) => refused("ending-not-allowed"),
        Some(Err(None)) => refused("ending-unanswered"),
        Some(Ok(Applied { removed, in_database, changed, failures, .. })) => {
            let mut content = vec![
                paragraph("", say(move |text| tallied(text, "prune-removed", removed))),
                copies_kept(in_database),
            ];
            content.extend(
                (changed > 0).then(|| paragraph("", say(move |text| text.counted("prune-kept", changed)))),
            );
            content.extend(failures.first().map(|_| paragraph("error", t("prune-failures"))));
            content.extend(failures.iter().take(Preview::MOST_FILES).map(failure));
            notice("pruned", if failures.is_empty() { Tone::Success } else { Tone::Failure }, content)
        }
    };
    view! { <div role="status">{per_value(move || state.applied.get(), draw)}</div> }.into_any()
}
