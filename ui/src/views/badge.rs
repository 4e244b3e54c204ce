//! A session's status and flags.

use runvitals_i18n::Reason;
use runvitals_status::finding::Confidence;
use runvitals_status::judge::Session;
use runvitals_status::session::Facet;
use runvitals_status::time::Millis;

use runvitals_view::findings::kinds_without_badge;

use super::controls::{paragraph, quote, stack};
use super::flow::{nothing, per_value};
use super::icon::{self, icon};
use crate::board::Board;
use crate::components::badge::KindBadge;
use crate::host::Host;
use crate::reactive::*;
use crate::text::{Text, say, t};

/// A session, and the time that its ages count from.
pub type Judged = Memo<Option<(Session, Millis)>>;

pub fn badges(session: Memo<Session>) -> AnyView {
    let shown = move || {
        session.with(|Session { verdict, .. }| {
            (
                Facet::of(verdict).collect::<Vec<_>>(),
                verdict.confidence,
                kinds_without_badge(verdict),
                verdict.muted,
            )
        })
    };
    per_value(shown, |(facets, confidence, kinds, is_muted)| {
        let kinds = kinds.into_iter().map(|kind| view! { <KindBadge kind /> }.into_any());
        let muted = is_muted.then(|| view! { <span class="badge" part="badge" data-tone="idle" data-badge="muted">{t("session-muted")}</span> }.into_any());
        stack(
            "badges",
            facets.into_iter().map(|facet| badge(facet, Some(confidence))).chain(kinds).chain(muted),
        )
    })
}

/// With no `confidence` it only names a status, and carries no `data-status`.
pub fn badge(facet: Facet, confidence: Option<Confidence>) -> AnyView {
    let is_status = matches!(facet, Facet::Status(_));
    let (of_status, of_flag) = (confidence.filter(|_| is_status), confidence.filter(|_| !is_status));
    let qualifier = (of_status == Some(Confidence::Probable))
        .then(|| view! { <span class="qualifier">{t("confidence-probable")}</span> });
    view! {
        <span
            class="badge" part="badge" data-tone=facet.tone().id()
            data-status=of_status.map(|_| facet.id())
            data-confidence=of_status.map(Confidence::id)
            data-flag=of_flag.map(|_| facet.id())
        >
            {icon(icon::of(facet))}
            {say(move |text| text.facet(facet))}
        </span>
        {qualifier}
    }
    .into_any()
}

/// `now` is on the source's clock.
pub fn reason(session: Memo<Session>, now: Memo<Millis>) -> AnyView {
    let text = Text::get();
    // A lone badge has no report.
    let report = use_context::<Board>().map(|board| board.report);
    let reason = Memo::new(move |_| {
        let (session, report) = (session.read(), report.map(|it| it.get()));
        text.messages(|it, intl| match &report {
            Some(report) => it.reason_in(&session, report.source_of(&session.row), now.get(), intl),
            None => it.reason(&session, now.get(), intl),
        })
    });
    let sentences = say(move |_| reason.read().sentences.join(" "));
    let whole =
        move || reason.with(|Reason { sentences, quotes }| [&sentences[..], quotes].concat().join("\n"));
    view! {
        <div class="reason" part="reason" title=say(move |_| whole())>
            {paragraph("", sentences)}
            {per_value(move || reason.read().quotes.clone(), |quotes| quotes.into_iter().map(quote).collect_view().into_any())}
        </div>
    }
    .into_any()
}

/// All that `<runvitals-badge>` draws.
pub fn lone_badge(judged: Judged) -> AnyView {
    let host = Host::get();
    host.root().set_class_name("lone");
    per_value(
        move || judged.get(),
        |judged| {
            let Some((session, now)) = judged else { return nothing() };
            let session = Memo::always_new(move || session.clone());
            [badges(session), reason(session, Memo::always_new(move || now))].into_any()
        },
    )
}
