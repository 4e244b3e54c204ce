//! Everything that qualifies what is shown: the doctor's diagnosis, the demo's label, and partial or old data.

use leptos::prelude::*;
use runvitals_i18n::Diagnosis;
use runvitals_status::session::Tone;
use runvitals_status::source::Link;
use runvitals_status::time::SECOND;

use crate::context::Screen;
use crate::controls::{Quote, Snippet};
use crate::text::{Text, say, t};

const SERVE_EXAMPLE: &str = "runvitals serve ws://127.0.0.1:18789";

#[component]
pub fn Notices() -> impl IntoView {
    let (Screen { report, now, place, .. }, text) = (Screen::get(), Text::get());
    let diagnoses = move || {
        let report = report.get();
        let found = text.messages(|messages, _| messages.diagnoses(&report, place.get()));
        Vec::from_iter(
            found.into_iter().map(|(source, diagnosis)| (source.name().map(str::to_owned), diagnosis)),
        )
    };
    let age = say(move |text| {
        text.messages(|it, intl| it.provenance(&report.read(), now.get(), intl)).unwrap_or_default()
    });
    let cautions = move || text.messages(|messages, intl| messages.cautions(&report.read(), intl));
    view! {
        <For each=diagnoses key=|(source, it)| (source.clone(), words_of(it)) let((source, diagnosis))>
            <Doctor diagnosis><Countdown source /></Doctor>
        </For>
        <Show when=move || *report.read().link() == Link::Demo>
            <Notice kind="demo" tone=Tone::Active>
                <details>
                    <summary>{t("notice-demo-title")}</summary>
                    <p>{t("notice-demo")}</p>
                    <Snippet command=SERVE_EXAMPLE />
                </details>
            </Notice>
        </Show>
        <Show when=move || !age.read().is_empty()><Notice kind="age" tone=Tone::Caution><p>{age}</p></Notice></Show>
        <For each=cautions key=|it| (it.text.clone(), it.quotes.clone()) let:caution>
            <Notice kind="warning" tone=Tone::Caution>
                <p>{caution.text}</p>
                {caution.quotes.into_iter().map(|text| view! { <Quote text /> }).collect_view()}
            </Notice>
        </For>
    }
    .into_any()
}

#[component]
pub fn Notice(kind: &'static str, tone: Tone, children: Children) -> impl IntoView {
    view! { <div class="notice" part="notice" data-notice=kind data-tone=tone.id()>{children()}</div> }
        .into_any()
}

/// Its children are outside the alert, or a screen reader would read a countdown out each second.
#[component]
pub fn Doctor(diagnosis: Diagnosis, children: Children) -> impl IntoView {
    let Diagnosis { title, quote, fix, snippet } = diagnosis;
    view! {
        <Notice kind="doctor" tone=Tone::Failure>
            <div role="alert"><h2>{title}</h2>{quote.map(|text| view! { <Quote text /> })}<p>{fix}</p></div>
            {snippet.map(|command| view! { <Snippet command /> })}
            {children()}
        </Notice>
    }
}

/// A key for a list of diagnoses.
pub fn words_of(Diagnosis { title, quote, fix, snippet }: &Diagnosis) -> [Option<String>; 4] {
    [Some(title.clone()), quote.clone(), Some(fix.clone()), snippet.clone()]
}

#[component]
fn Countdown(source: Option<String>) -> impl IntoView {
    let Screen { report, now, .. } = Screen::get();
    let countdown = say(move |text| match report.read().source_named(source.as_deref()).map(|it| &it.link) {
        Some(Link::Down { retry_at: Some(retry_at), .. }) => match retry_at - now.get() {
            ..SECOND => text.of("notice-retrying"),
            wait => text.with("notice-retry", &[("duration", &text.duration(wait))]),
        },
        _ => String::new(),
    });
    view! { <p class="muted">{countdown}</p> }
}
