//! A session's status, flags and findings as badges, and the reason for them.

use leptos::prelude::*;
use runvitals_i18n::Reason;
pub use runvitals_screen::badge::KindBadge;
use runvitals_status::finding::Confidence;
use runvitals_status::judge::Session;
use runvitals_status::session::Facet;
use runvitals_status::time::Millis;
use runvitals_view::findings::kinds_without_badge;

use super::controls::{Icon, Quotes};
use super::icon;
use crate::state::connection::Reports;
use crate::state::host::Host;
use crate::state::text::{Text, say, t};

#[component]
pub fn Badges(session: Memo<Session>) -> impl IntoView {
    let facets = move || {
        let verdict = &session.read().verdict;
        Facet::of(verdict).map(|facet| (facet, verdict.confidence)).collect::<Vec<_>>()
    };
    view! {
        <div class="badges">
            <For each=facets key=Clone::clone let((facet, confidence))><FacetBadge facet confidence /></For>
            <For each=move || kinds_without_badge(&session.read().verdict) key=Clone::clone let:kind><KindBadge kind /></For>
            <Show when=move || session.read().verdict.muted>
                <span class="badge" part="badge" data-tone="idle" data-badge="muted">{t("session-muted")}</span>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
pub fn FacetBadge(
    facet: Facet,
    /// With none it only names a status, and carries no `data-status`.
    #[prop(optional)]
    confidence: Option<Confidence>,
) -> impl IntoView {
    let is_status = matches!(facet, Facet::Status(_));
    let (of_status, of_flag) = (confidence.filter(|_| is_status), confidence.filter(|_| !is_status));
    view! {
        <span
            class="badge" part="badge" data-tone=facet.tone().id()
            data-status=of_status.map(|_| facet.id())
            data-confidence=of_status.map(Confidence::id)
            data-flag=of_flag.map(|_| facet.id())
        >
            <Icon path=icon::of(facet) />
            {say(move |text| text.facet(facet))}
        </span>
        {(of_status == Some(Confidence::Probable)).then(|| view! { <span class="qualifier">{t("confidence-probable")}</span> })}
    }
    .into_any()
}

#[component]
pub fn Why(
    session: Memo<Session>,
    /// On the source's clock.
    now: Memo<Millis>,
    /// With it, a job's session tells how the job last went.
    #[prop(optional)]
    report: Option<Reports>,
) -> impl IntoView {
    let text = Text::get();
    let reason = Memo::new(move |_| {
        let session = session.read();
        text.messages(|it, intl| match report.map(|report| report.get()) {
            Some(report) => it.reason_in(&session, report.source_of(&session.row), now.get(), intl),
            None => it.reason(&session, now.get(), intl),
        })
    });
    let whole =
        move || reason.with(|Reason { sentences, quotes }| [&sentences[..], quotes].concat().join("\n"));
    view! {
        <div class="reason" part="reason" title=whole>
            <p>{move || reason.read().sentences.join(" ")}</p>
            <Quotes texts=Signal::derive(move || reason.read().quotes.clone()) />
        </div>
    }
    .into_any()
}

/// All that `<runvitals-badge>` draws: a session, and the time that its ages count from.
#[component]
pub fn LoneBadge(judged: Signal<Option<(Session, Millis)>>) -> impl IntoView {
    Host::get().root().set_class_name("lone");
    let badge = move |(first, _): (Session, Millis)| {
        let session = Memo::new(move |_| judged.get().map_or_else(|| first.clone(), |(session, _)| session));
        let now = Memo::new(move |_| judged.read().as_ref().map_or(0, |(_, now)| *now));
        view! { <Badges session /><Why session now /> }
    };
    view! { <For each=move || judged.get() key=|_| () children=badge /> }
}
