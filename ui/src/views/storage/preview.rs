//! The thresholds, and what they would free.

use runvitals_retention::api::{
    BadValue, DirectoryPlan, Field, File, Flaw, PREVIEW_PATH, Preview, Refusal, Thresholds,
};
use runvitals_status::Millis;

use super::{Reply, State, apply, tallied, usage};
use crate::clock;
use crate::reactive::*;
use crate::text::{say, t};
use crate::views::controls::{code, paragraph, stack};
use crate::views::flow::{nothing, per_value};

const TYPING_PAUSE: Millis = 150;

/// A field, its label, and where its text is kept.
type Input = (Field, &'static str, fn(&mut Thresholds) -> &mut String);

const INPUTS: [Input; 4] = [
    (Field::Deleted, "prune-deleted", |it| &mut it.deleted),
    (Field::Reset, "prune-reset", |it| &mut it.reset),
    (Field::MaxBytes, "prune-max-bytes", |it| &mut it.max_bytes),
    (Field::HighWater, "prune-high-water", |it| &mut it.high_water),
];

pub fn form(state: State, allows_actions: bool) -> AnyView {
    let (preview, is_current) = (RwSignal::new(None), RwSignal::new(false));
    // A keystroke reruns this, which cancels the preview of the one before.
    effect(move || {
        let json = serde_json::to_string(&*state.thresholds.read()).expect("thresholds serialise");
        is_current.set(false);
        spawn_scoped(async move {
            clock::sleep(TYPING_PAUSE).await;
            preview.set(Some(state.ask::<Preview>(PREVIEW_PATH, Some(&json)).await));
            is_current.set(true);
        });
    });
    let draw = move |preview: Option<Reply<Preview>>| match preview {
        Some(Ok(preview)) => plan(&preview, apply::offer(&preview, state, allows_actions, is_current)),
        Some(Err(None)) => paragraph("error", t("storage-unanswered")),
        Some(Err(Some(_))) | None => nothing(),
    };
    let frees = say(move |text| match &*preview.read() {
        Some(Ok(preview)) if preview.total.files == 0 => text.of("prune-nothing"),
        Some(Ok(preview)) => tallied(text, "prune-frees", preview.total),
        _ => String::new(),
    });
    stack(
        "card",
        [
            view! { <h3>{t("prune-title")}</h3> }.into_any(),
            paragraph("muted", t("prune-intro")),
            stack("thresholds", INPUTS.map(|input| field(input, state, preview))),
            view! { <div class="frees" role="status">{frees}</div> }.into_any(),
            per_value(move || preview.get(), draw),
        ],
    )
}

fn field((field, label, text_of): Input, state: State, preview: RwSignal<Option<Reply<Preview>>>) -> AnyView {
    let flaw = Memo::new(move |_| match *preview.read() {
        Some(Err(Some(Refusal::BadValue(BadValue { field: bad, flaw })))) if bad == field => {
            Some(match flaw {
                Flaw::NotAnAge => "prune-not-an-age",
                Flaw::AmbiguousUnit => "prune-ambiguous-unit",
                Flaw::NotASize => "prune-not-a-size",
                Flaw::ZeroSize => "prune-zero-size",
            })
        }
        _ => None,
    });
    view! {
        <div class="field">
            <label for=label>{t(label)}</label>
            <input
                id=label type="text" dir="ltr" spellcheck="false" autocapitalize="off" autocomplete="off"
                value=text_of(&mut state.thresholds.get_untracked().unwrap_or_default()).clone()
                aria-invalid=move || flaw.get().map(|_| "true")
                on:input=move |event| *text_of(state.thresholds.write().get_or_insert_default()) = event_target_value(&event)
            />
            <div class="error" role="alert">{say(move |text| flaw.get().map(|id| text.of(id)).unwrap_or_default())}</div>
        </div>
    }
    .into_any()
}

fn plan(preview: &Preview, offer: AnyView) -> AnyView {
    let (shown, total) = (preview.files.len(), preview.total.files);
    let file = |&File { ref name, archived_at, bytes, .. }: &File| {
        let facts = say(move |text| format!("{} · {}", text.time(archived_at), text.bytes(bytes)));
        view! { <li>{code(name.clone())}{paragraph("", facts)}</li> }
    };
    let files = preview.files.iter().map(file).collect_view();
    let cut = say(move |text| {
        text.with("prune-files-shown", &[("shown", &text.number(shown)), ("total", &text.number(total))])
    });
    let parts = [
        Some(apply::copies_kept(preview.in_database)),
        (total > 0).then(|| {
            view! { <ul class="targets planned" tabindex="0" aria-label=t("prune-files")>{files}</ul> }
                .into_any()
        }),
        (shown < total).then(|| paragraph("help", cut)),
        (total > 0).then_some(offer),
    ];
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
    let target = shortfall.high_water;
    let sentence =
        say(move |text| text.with("prune-shortfall", &[("name", &name), ("size", &text.bytes(target))]));
    Some(stack("usage", [paragraph("warning", sentence), usage::legend(&shortfall.held_by)]))
}
