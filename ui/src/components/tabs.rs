//! The buttons that choose a screen.

use leptos::prelude::*;
use runvitals_view::address::Tab;

use crate::state::board::Board;
use crate::state::host::Host;
use crate::state::text::{say, t};

#[component]
pub fn Tabs(has_storage: Signal<bool>, shown: Memo<Option<Tab>>) -> impl IntoView {
    let view = Board::get().view;
    let tabs = move || {
        Tab::ALL
            .iter()
            .copied()
            .filter(|tab| !matches!(tab, Tab::History | Tab::Storage) || has_storage.get())
            .collect::<Vec<_>>()
    };
    // A guest adds no landmark to its host's page.
    let role = (!Host::get().owns_page()).then_some("group");
    view! {
        <nav role=role aria-label=t("tabs-label")>
            <For each=tabs key=|tab| *tab let:tab>
                <button
                    type="button" class="quiet" data-tab=tab.id() aria-current=move || (shown.get() == Some(tab)).then_some("page")
                    on:click=move |_| view.write().show(tab)
                >
                    {say(move |text| text.of(&format!("tab-{}", tab.id())))}
                </button>
            </For>
        </nav>
    }
}
