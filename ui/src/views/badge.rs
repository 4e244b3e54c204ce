//! A session's status and flags.

use leptos::prelude::*;
use runvitals_status::{Confidence, Facet, Session};

use super::icon::{self, Icon};
use crate::text::Text;

#[component]
pub fn Badges(session: Memo<Session>) -> impl IntoView {
    let text = Text::get();
    let shown = Memo::new(move |_| {
        let verdict = &session.read().verdict;
        (Facet::of(verdict).collect::<Vec<_>>(), verdict.confidence)
    });
    move || {
        let (facets, confidence) = shown.get();
        let badge = move |facet: Facet| {
            let is_status = matches!(facet, Facet::Status(_));
            let qualifier = (is_status && confidence == Confidence::Probable)
                .then(|| view! { <span class="qualifier">{text.of("confidence-probable")}</span> });
            view! {
                <span
                    class="badge" data-tone=facet.tone().id()
                    data-status=is_status.then(|| facet.id())
                    data-confidence=is_status.then(|| confidence.id())
                    data-flag=(!is_status).then(|| facet.id())
                >
                    <Icon path=icon::of(facet) />
                    {text.messages(|messages, _| messages.facet(facet))}
                </span>
                {qualifier}
            }
        };
        view! { <div class="badges">{facets.into_iter().map(badge).collect_view()}</div> }
    }
}
