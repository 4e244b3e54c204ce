//! Everything that qualifies the table: the doctor's diagnosis, the demo's label, and partial or old data.

use leptos::prelude::*;
use runvitals_i18n::{Caution, Diagnosis, Place};
use runvitals_status::{Link, SECOND};

use super::Reports;
use crate::clock::Ticking;
use crate::text::Text;

const SERVE_EXAMPLE: &str = "runvitals serve ws://127.0.0.1:18789";

#[component]
pub fn Notices(report: Reports, place: Place) -> impl IntoView {
    let (text, clock) = (Text::get(), Ticking::get());
    let diagnosis = Memo::new(move |_| {
        report.read().problem().map(|problem| text.messages(|it, _| it.diagnosis(problem, place)))
    });
    let cautions =
        Memo::new(move |_| text.messages(|messages, formats| messages.cautions(&report.read(), formats)));
    let is_demo = Memo::new(move |_| report.read().link == Link::Demo);
    let age =
        Memo::new(move |_| text.messages(|it, formats| it.provenance(&report.read(), clock.now(), formats)));
    let has_age = Memo::new(move |_| age.read().is_some());
    view! {
        {move || diagnosis.get().map(|diagnosis| view! { <Doctor diagnosis><Retry report /></Doctor> })}
        <Show when=move || is_demo.get()>
            <section class="notice" data-notice="demo" data-tone="active">
                <h2>{text.of("notice-demo-title")}</h2>
                <p>{text.of("notice-demo")}</p>
                <Snippet code=SERVE_EXAMPLE.to_owned() />
            </section>
        </Show>
        <Show when=move || has_age.get()>
            <p class="notice" data-notice="age" data-tone="caution">{age}</p>
        </Show>
        {move || cautions.get().into_iter().map(caution).collect_view()}
    }
}

fn caution(Caution { text, quotes }: Caution) -> impl IntoView {
    view! {
        <section class="notice" data-notice="warning" data-tone="caution">
            <p>{text}</p>
            {quotes.into_iter().map(|quote| view! { <p class="quote" dir="auto">{quote}</p> }).collect_view()}
        </section>
    }
}

#[component]
fn Retry(report: Reports) -> impl IntoView {
    let (text, clock) = (Text::get(), Ticking::get());
    let retry = move || {
        let Link::Down { retry_at: Some(retry_at), .. } = report.read().link else { return None };
        Some(match retry_at - clock.now() {
            ..SECOND => text.of("notice-retrying"),
            wait => {
                text.messages(|it, formats| it.with("notice-retry", &[("duration", &formats.duration(wait))]))
            }
        })
    };
    view! { <p class="muted">{retry}</p> }
}

#[component]
pub fn Doctor(diagnosis: Diagnosis, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let Diagnosis { title, quote, fix, snippet } = diagnosis;
    view! {
        <section class="notice" data-notice="doctor" data-tone="failure">
            // The countdown is outside the alert, or a screen reader would read it out each second.
            <div role="alert">
                <h2>{title}</h2>
                {quote.map(|quote| view! { <p class="quote" dir="auto">{quote}</p> })}
                <p>{fix}</p>
            </div>
            {snippet.map(|code| view! { <Snippet code /> })}
            {children.map(|children| children())}
        </section>
    }
}

#[component]
fn Snippet(code: String) -> impl IntoView {
    let text = Text::get();
    let is_copied = RwSignal::new(false);
    let to_copy = code.clone();
    let copy = move |_| {
        let writing = window().navigator().clipboard().write_text(&to_copy);
        leptos::task::spawn_local(async move { _ = is_copied.try_set(writing.await.is_ok()) });
    };
    let label = move || text.of(if is_copied.get() { "copied" } else { "copy" });
    // Only a secure page has a clipboard.
    let button =
        window().is_secure_context().then(|| view! { <button type="button" on:click=copy>{label}</button> });
    view! { <div class="snippet"><code dir="ltr">{code}</code>{button}</div> }
}
