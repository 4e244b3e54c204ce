//! The thresholds, and what they would free.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_retention::api::{
    BadThreshold, DirectoryPlan, PREVIEW_PATH, PreviewRequest, PrunePreview, StorageRefusal, StorageReport,
    ThresholdError, ThresholdField, Thresholds,
};
use runvitals_status::time::Millis;

use super::apply::{CopiesKept, Remove};
use super::planned_files::PlannedFiles;
use super::usage::Legend;
use super::{FileError, StorageReply, StorageState, printed_size, with_total};
use crate::browser::clock;
use crate::components::controls::Code;
use crate::state::text::{Text, say, t};

const TYPING_PAUSE: Millis = 150;

/// A field, its label, and where its text is kept.
type ThresholdInput = (ThresholdField, &'static str, fn(&mut Thresholds) -> &mut String);

const INPUTS: [ThresholdInput; 5] = [
    (ThresholdField::Deleted, "prune-deleted", |it| &mut it.deleted),
    (ThresholdField::Reset, "prune-reset", |it| &mut it.reset),
    (ThresholdField::Leftovers, "prune-leftovers", |it| &mut it.leftovers),
    (ThresholdField::MaxBytes, "prune-max-bytes", |it| &mut it.max_bytes),
    (ThresholdField::HighWater, "prune-high-water", |it| &mut it.high_water),
];

/// For the directories of the config at `index`, and no others.
#[component]
pub fn PruneForm(storage: StorageReport, index: usize) -> impl IntoView {
    let (state, text) = (StorageState::get(), Text::get());
    let (config, allows_actions) = (storage.configs[index].clone(), storage.allows_actions);
    let typed = state.typed.read_untracked().get(&config.root).cloned();
    let (thresholds, root) =
        (RwSignal::new(typed.unwrap_or(config.thresholds)), StoredValue::new(config.root));
    let (preview, is_current) = (RwSignal::new(None), RwSignal::new(false));
    let keep = move |typed: &Thresholds, _: Option<&_>, _| {
        _ = state.typed.write().insert(root.get_value(), typed.clone())
    };
    Effect::watch(move || thresholds.get(), keep, false);
    // A keystroke reruns this, which cancels the preview of the one before.
    Effect::new(move || {
        let mut thresholds = thresholds.get();
        for size in [&mut thresholds.max_bytes, &mut thresholds.high_water] {
            if let Some(bytes) = untrack(|| printed_size::in_bytes(size, text)) {
                *size = bytes;
            }
        }
        let request = PreviewRequest { root: root.get_value(), thresholds };
        let json = serde_json::to_string(&request).expect("thresholds serialise");
        is_current.set(false);
        spawn_local_scoped_with_cancellation(async move {
            clock::sleep(TYPING_PAUSE).await;
            preview.set(Some(state.ask::<PrunePreview>(PREVIEW_PATH, Some(&json)).await));
            is_current.set(true);
        });
    });
    let frees = say(move |text| match &*preview.read() {
        Some(Ok(preview)) if preview.total.files == 0 => text.of("prune-nothing"),
        Some(Ok(preview)) => with_total(text, "prune-would-free", preview.total),
        _ => String::new(),
    });
    let plan = Memo::new(move |_| preview.get().and_then(Result::ok));
    view! {
        <div class="card">
            <h3>{t("prune-heading")}" "{(storage.configs.len() > 1).then(|| view! { <Code text=root.get_value() /> })}</h3>
            {config.error.map(|error| view! { <p class="error">{t("prune-bad-config")}</p><FileError error /> })}
            <p class="muted">{t("prune-intro")}</p>
            <div class="thresholds">{INPUTS.map(|input| view! { <Field input form=index thresholds preview /> })}</div>
            <div class="frees" role="status">{frees}</div>
            <Show when=move || matches!(*preview.read(), Some(Err(None)))><p class="error">{t("storage-unanswered")}</p></Show>
            {move || plan.get().map(|plan| plan.directories.into_iter().map(|plan| view! { <Shortfall plan /> }).collect_view())}
            <For each=move || plan.get().filter(|plan| plan.total.files != 0) key=|plan| plan.plan_id.clone() let:preview>
                <Plan preview allows_actions is_current />
            </For>
        </div>
    }
    .into_any()
}

#[component]
fn Field(
    input: ThresholdInput,
    form: usize,
    thresholds: RwSignal<Thresholds>,
    preview: RwSignal<Option<StorageReply<PrunePreview>>>,
) -> impl IntoView {
    let (field, label, text_of) = input;
    let flaw = Memo::new(move |_| match *preview.read() {
        Some(Err(Some(StorageRefusal::BadValue(BadThreshold { field: bad, flaw })))) if bad == field => {
            Some(match flaw {
                ThresholdError::NotAnAge => "prune-not-an-age",
                ThresholdError::AmbiguousUnit => "prune-months-or-minutes",
                ThresholdError::NotASize => "prune-not-a-size",
                ThresholdError::NoSizeUnit => "prune-no-size-unit",
                ThresholdError::ZeroSize => "prune-zero-size",
            })
        }
        _ => None,
    });
    let id = if form == 0 { label.to_owned() } else { format!("{label}-{form}") };
    view! {
        <div class="field">
            <label for=id.clone()>{t(label)}</label>
            <input
                id=id type="text" dir="ltr" spellcheck="false" autocapitalize="off" autocomplete="off"
                value=text_of(&mut thresholds.get_untracked()).clone()
                aria-invalid=move || flaw.get().map(|_| "true")
                on:input=move |event| *text_of(&mut thresholds.write()) = event_target_value(&event)
            />
            <div class="error" role="alert">{say(move |text| flaw.get().map(|id| text.of(id)).unwrap_or_default())}</div>
        </div>
    }
    .into_any()
}

#[component]
fn Plan(preview: PrunePreview, allows_actions: bool, is_current: RwSignal<bool>) -> impl IntoView {
    let remove = match allows_actions {
        true => view! { <Remove preview=preview.clone() is_current /> }.into_any(),
        false => {
            view! { <p class="help">{say(|text| text.with("detail-read-only", &[("place", "server")]))}</p> }
                .into_any()
        }
    };
    view! { <CopiesKept count=preview.in_database /><PlannedFiles preview />{remove} }
}

#[component]
fn Shortfall(plan: DirectoryPlan) -> impl IntoView {
    let (directory, shortfall) = (plan.directory, plan.shortfall?);
    let name = if directory.agents.is_empty() { directory.path.clone() } else { directory.agents.join(", ") };
    let (max, high_water) = (shortfall.max_bytes, shortfall.high_water);
    let id = if shortfall.can_meet_budget() { "prune-stops-at-budget" } else { "prune-out-of-reach" };
    let sentence = say(move |text| {
        text.with(id, &[("name", &name), ("budget", &text.bytes(max)), ("mark", &text.bytes(high_water))])
    });
    Some(
        view! { <div class="usage"><p class="warning">{sentence}</p><Legend usage=shortfall.held_by /></div> },
    )
}
