//! Everything that qualifies the table: the doctor's diagnosis, the demo's label, and partial or old data.

use runvitals_i18n::{Caution, Diagnosis};
use runvitals_status::session::Tone;
use runvitals_status::source::{Link, Problem};
use runvitals_status::time::SECOND;

use super::controls::{code, copy_button, paragraph, quote, stack};
use super::flow::{nothing, per_value, when};
use super::frame::place;
use crate::clock::Ticking;
use crate::connection::{Connection, Reports};
use crate::reactive::*;
use crate::text::{Text, say, t};

/// What `start-served.js` leaves in the address bar when its one-time code had been used before.
const CODE_USED: &str = "#code-used";
const SERVE_EXAMPLE: &str = "runvitals serve ws://127.0.0.1:18789";

pub fn notices(report: Reports) -> AnyView {
    let (text, clock, connection) = (Text::get(), Ticking::get(), Connection::get());
    let diagnoses = move || {
        let report = report.read();
        let found = text.messages(|messages, _| messages.diagnoses(&report, place(connection)));
        found
            .into_iter()
            .map(|(source, diagnosis)| (source.name().map(str::to_owned), diagnosis))
            .collect::<Vec<_>>()
    };
    let age = say(move |text| {
        text.messages(|it, intl| it.provenance(&report.read(), clock.now(), intl)).unwrap_or_default()
    });
    let was_code_used = move || {
        report.read().problem() == Some(&Problem::LinkExpired)
            && window().location().hash().is_ok_and(|hash| hash == CODE_USED)
    };
    let demo = || {
        let title = view! { <h2>{t("notice-demo-title")}</h2> }.into_any();
        notice(
            "demo",
            Tone::Active,
            vec![title, paragraph("", t("notice-demo")), snippet(SERVE_EXAMPLE.to_owned())],
        )
    };
    [
        per_value(diagnoses, move |all| {
            all.into_iter().map(|(source, it)| doctor(it, retry(report, source))).collect_view().into_any()
        }),
        when(was_code_used, || {
            notice("code-used", Tone::Failure, vec![paragraph("", t("opening-code-used"))])
        }),
        when(move || *report.read().link() == Link::Demo, demo),
        when(move || !age.read().is_empty(), move || notice("age", Tone::Caution, vec![paragraph("", age)])),
        per_value(
            move || text.messages(|messages, intl| messages.cautions(&report.read(), intl)),
            |cautions| cautions.into_iter().map(caution).collect_view().into_any(),
        ),
    ]
    .into_any()
}

pub fn notice(kind: &'static str, tone: Tone, content: Vec<AnyView>) -> AnyView {
    view! { <div class="notice" part="notice" data-notice=kind data-tone=tone.id()>{content}</div> }
        .into_any()
}

/// `aside` is outside the alert, or a screen reader would read a countdown out each second.
pub fn doctor(
    Diagnosis { title, quote: words, fix, snippet: command }: Diagnosis,
    aside: AnyView,
) -> AnyView {
    let alert = view! { <div role="alert"><h2>{title}</h2>{words.map(quote)}<p>{fix}</p></div> };
    notice("doctor", Tone::Failure, vec![alert.into_any(), command.map_or_else(nothing, snippet), aside])
}

fn caution(Caution { text, quotes }: Caution) -> AnyView {
    notice(
        "warning",
        Tone::Caution,
        [paragraph("", text.into())].into_iter().chain(quotes.into_iter().map(quote)).collect(),
    )
}

fn retry(report: Reports, source: Option<String>) -> AnyView {
    let clock = Ticking::get();
    paragraph(
        "muted",
        say(move |text| {
            match report
                .read()
                .source_named(source.as_deref())
                .map(|it| it.link.clone())
                .unwrap_or(Link::Connecting)
            {
                Link::Down { retry_at: Some(retry_at), .. } => match retry_at - clock.now() {
                    ..SECOND => text.of("notice-retrying"),
                    wait => text.with("notice-retry", &[("duration", &text.duration(wait))]),
                },
                _ => String::new(),
            }
        }),
    )
}

fn snippet(command: String) -> AnyView {
    stack("snippet", [code(command.clone()), copy_button(command)])
}
