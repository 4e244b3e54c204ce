//! Text that opens a session's details, while the source still lists that session.

use leptos::prelude::*;
use runvitals_status::session::identity_in;

use crate::state::board::Board;

/// `source` is a source's id. With no `key`, it is the session of the job.
#[component]
pub(super) fn Opens(
    source: String,
    key: Option<String>,
    job_id: Option<String>,
    agent_id: Option<String>,
    children: ChildrenFn,
) -> impl IntoView {
    let board = Board::get();
    let identity = Memo::new(move |_| {
        let report = board.report.read();
        let source = report.sources().iter().find(|it| it.id == source)?;
        let of_job =
            || source.services.jobs.iter().find(|job| Some(&job.id) == job_id.as_ref())?.session_key.as_ref();
        let identity = identity_in(source.name(), key.as_ref().or_else(of_job)?, agent_id.as_deref());
        source.sessions.get(&identity).map(|_| identity.into_owned())
    });
    let open = move |_| identity.get_untracked().into_iter().for_each(|identity| board.open(identity));
    let text = children.clone();
    view! {
        <Show when=move || identity.read().is_some() fallback=move || view! { <span>{text()}</span> }>
            <button type="button" class="link-like" on:click=open>{children()}</button>
        </Show>
    }
    .into_any()
}
