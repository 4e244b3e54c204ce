//! Shows the live source or, in its place, a file that the operator has opened.

use std::sync::Arc;

use leptos::prelude::*;
use runvitals_i18n::Place;
use runvitals_status::{Limits, Snapshot};

use super::as_of::AsOf;
use super::export_menu::ExportMenu;
use super::header::Header;
use super::notices::Notices;
use super::opener::{OpenButton, OpenPanel, Opener};
use super::{Reports, Sessions};
use crate::clock;
use crate::text::Text;

/// The live connection stays up behind a preview.
#[component]
pub fn Frame(children: ChildrenFn) -> impl IntoView {
    let opener = Opener::provide();
    move || match opener.opened() {
        Some(snapshot) => view! { <Preview snapshot /> }.into_any(),
        None => untrack(|| children()),
    }
}

/// The header and the main column.
#[component]
pub fn Page(
    report: Reports,
    /// False while there is no source to describe.
    #[prop(into, default = true.into())]
    has_source: Signal<bool>,
    #[prop(into, default = false.into())] is_narrow: Signal<bool>,
    /// The button that leaves this source.
    #[prop(into, optional)]
    action: ViewFn,
    children: Children,
) -> impl IntoView {
    let has_read = Memo::new(move |_| report.read().has_read());
    view! {
        <Header report has_source>
            <OpenButton />
            <Show when=move || has_read.get()>
                <ExportMenu report />
            </Show>
            <Show when=move || has_source.get()>{action.run()}</Show>
        </Header>
        <main class:narrow=is_narrow>
            <OpenPanel />
            {children()}
        </main>
    }
}

#[component]
fn Preview(snapshot: Arc<Snapshot>) -> impl IntoView {
    let (text, opener) = (Text::get(), Opener::get());
    let opened_at = clock::wall();
    let (time, grace) = (RwSignal::new(None), RwSignal::new(None));
    let report = Reports::from(Memo::new(move |_| {
        Arc::new(snapshot.judge(Limits::grace(grace.get()), time.get(), opened_at))
    }));
    let action = move || view! { <button type="button" on:click=move |_| opener.close()>{text.of("preview-close")}</button> };
    view! {
        <Page report action>
            <AsOf report time grace />
            <Notices report place=Place::Page />
            <Sessions report />
        </Page>
    }
}
