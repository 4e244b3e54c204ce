//! A kind of finding as a badge.

use leptos::prelude::*;
use runvitals_status::finding::FindingKind;
use runvitals_status::session::Tone;

use crate::controls::Icon;
use crate::icon;
use crate::text::say;

#[component]
pub fn KindBadge(#[prop(into)] kind: Signal<FindingKind>) -> impl IntoView {
    view! {
        <span class="badge" part="badge" data-tone=move || Tone::from(kind.get()).id() data-badge=move || kind.get().id()>
            <Icon path=Signal::derive(move || icon::of_kind(kind.get())) />
            {say(move |text| text.messages(|messages, _| messages.finding_kind(kind.get())))}
        </span>
    }
    .into_any()
}
