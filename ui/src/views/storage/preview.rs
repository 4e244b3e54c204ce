//! The thresholds, and what they would free.

use runvitals_retention::api::{
    BadThreshold, DirectoryPlan, PREVIEW_PATH, PreviewRequest, PrunePreview, StorageRefusal, StorageReport,
    ThresholdError, ThresholdField, Thresholds,
};
use runvitals_status::time::Millis;

use super::{StorageReply, StorageState, apply, failure, planned_files, printed_size, usage, with_total};
use crate::clock;
use crate::reactive::*;
use crate::text::{Text, say, t};
use crate::views::controls::{code, paragraph, stack};
use crate::views::flow::{nothing, per_value};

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
pub fn form(state: StorageState, storage: &StorageReport, index: usize) -> AnyView {
    let (config, allows_actions, text) = (&storage.configs[index], storage.allows_actions, Text::get());
    let typed = state.typed.read_untracked().get(&config.root).cloned();
    let thresholds = RwSignal::new(typed.unwrap_or_else(|| config.thresholds.clone()));
    let (preview, is_current) = (RwSignal::new(None), RwSignal::new(false));
    let root = config.root.clone();
    watch(
        move || thresholds.get(),
        move |typed, _| _ = state.typed.write().insert(root.clone(), typed.clone()),
    );
    let root = config.root.clone();
    // A keystroke reruns this, which cancels the preview of the one before.
    effect(move || {
        let mut thresholds = thresholds.get();
        for size in [&mut thresholds.max_bytes, &mut thresholds.high_water] {
            if let Some(bytes) = untrack(|| printed_size::in_bytes(size, text)) {
                *size = bytes;
            }
        }
        let request = PreviewRequest { root: root.clone(), thresholds };
        let json = serde_json::to_string(&request).expect("thresholds serialise");
        is_current.set(false);
        spawn_scoped(async move {
            clock::sleep(TYPING_PAUSE).await;
            preview.set(Some(state.ask::<PrunePreview>(PREVIEW_PATH, Some(&json)).await));
            is_current.set(true);
        });
    });
    let draw = move |preview: Option<StorageReply<PrunePreview>>| match preview {
        Some(Ok(preview)) => plan(&preview, state, apply::offer(&preview, state, allows_actions, is_current)),
        Some(Err(None)) => paragraph("error", t("storage-unanswered")),
        Some(Err(Some(_))) | None => nothing(),
    };
    let frees = say(move |text| match &*preview.read() {
        Some(Ok(preview)) if preview.total.files == 0 => text.of("prune-nothing"),
        Some(Ok(preview)) => with_total(text, "prune-would-free", preview.total),
        _ => String::new(),
    });
    stack(
        "card",
        [
            view! { <h3>{t("prune-heading")}" "{(storage.configs.len() > 1).then(|| code(config.root.clone()))}</h3> }
                .into_any(),
            config.error.as_ref().map_or_else(nothing, |error| [paragraph("error", t("prune-bad-config")), failure(error)].into_any()),
            paragraph("muted", t("prune-intro")),
            stack("thresholds", INPUTS.map(|input| field(input, index, thresholds, preview))),
            view! { <div class="frees" role="status">{frees}</div> }.into_any(),
            per_value(move || preview.get(), draw),
        ],
    )
}

fn field(
    (field, label, text_of): ThresholdInput,
    form: usize,
    thresholds: RwSignal<Thresholds>,
    preview: RwSignal<Option<StorageReply<PrunePreview>>>,
) -> AnyView {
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

fn plan(preview: &PrunePreview, state: StorageState, offer: AnyView) -> AnyView {
    let parts = (preview.total.files > 0)
        .then(|| [apply::copies_kept(preview.in_database), planned_files::list(preview, state), offer]);
    preview
        .directories
        .iter()
        .filter_map(shortfall)
        .chain(parts.into_iter().flatten())
        .collect_view()
        .into_any()
}

fn shortfall(DirectoryPlan { directory, shortfall, .. }: &DirectoryPlan) -> Option<AnyView> {
    let shortfall = shortfall.as_ref()?;
    let name = if directory.agents.is_empty() { directory.path.clone() } else { directory.agents.join(", ") };
    let (max, high_water) = (shortfall.max_bytes, shortfall.high_water);
    let id = if shortfall.can_meet_budget() { "prune-stops-at-budget" } else { "prune-out-of-reach" };
    let sentence = say(move |text| {
        text.with(id, &[("name", &name), ("budget", &text.bytes(max)), ("mark", &text.bytes(high_water))])
    });
    Some(stack("usage", [paragraph("warning", sentence), usage::legend(&shortfall.held_by)]))
}
