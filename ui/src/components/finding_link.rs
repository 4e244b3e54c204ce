//! Takes the operator to the finding that the address names, or says why it is not there.

use leptos::prelude::*;
use runvitals_status::session::Tone;
use runvitals_view::findings::{FindingList, LinkedFinding};

use super::notices::Notice;
use crate::state::board::Board;
use crate::state::host::Host;
use crate::state::text::t;
use crate::state::ticking::Ticking;

#[component]
pub fn FindingLink(list: Signal<FindingList>) -> impl IntoView {
    let (host, view, clock) = (Host::get(), Board::get().view, Ticking::get());
    let id = Memo::new(move |_| view.read().finding.clone());
    let state = Memo::new(move |_| id.read().as_ref().map(|id| list.read().linked(id, clock.now())));
    // Once for each link, or a reconnection would pull the operator back.
    Effect::new(move |reached: Option<Option<String>>| {
        let (id, reached) = (id.get(), reached.flatten());
        if state.get() != Some(LinkedFinding::Listed) || id == reached {
            return reached.filter(|_| id.is_some());
        }
        request_animation_frame(move || _ = host.try_focus(".finding-card.linked", true));
        id
    });
    let notice = move || {
        let (tone, message) = match state.get()? {
            LinkedFinding::Listed | LinkedFinding::Awaited => return None,
            LinkedFinding::Ended => (Tone::Success, t("finding-link-ended")),
            LinkedFinding::Unlisted => (Tone::Caution, t("finding-link-unlisted")),
        };
        Some(view! { <Notice kind="finding-link" tone><p role="status">{message}</p></Notice> })
    };
    notice.into_any()
}
