//! The counts that filter, and the search.

use leptos::prelude::*;
use runvitals_status::{Facet, Query, Session, Status, facet_counts};

use super::Reports;
use super::icon::{self, Icon};
use crate::text::Text;

#[component]
pub fn Filters(report: Reports, query: RwSignal<Query>, selected: Memo<Vec<Session>>) -> impl IntoView {
    let text = Text::get();
    let counts = Memo::new(move |_| facet_counts(&report.read().projection.sessions));
    // A chosen chip stays when its count drops to zero, or the filter could not be undone.
    let chips = move || {
        let is_shown = |&(facet, count): &(Facet, usize)| {
            count > 0
                || query.read().facets.contains(&facet)
                || (report.read().projection.complete
                    && matches!(facet, Facet::Status(Status::Stale | Status::Blocked)))
        };
        counts.get().into_iter().filter(is_shown).map(|(facet, _)| facet).collect::<Vec<_>>()
    };
    let hidden_findings = move || {
        let shown = selected.read().iter().filter(|session| session.verdict.needs_attention).count();
        let hidden = report.read().projection.needing_attention().saturating_sub(shown);
        (hidden > 0)
            .then(|| text.messages(|it, formats| it.counted("filters-hide-attention", hidden, formats)))
    };
    let is_filtered = Memo::new(move |_| *query.read() != Query::default());
    view! {
        <div class="filters">
            <div class="chips" role="group" aria-label=text.of("filters-label")>
                <For each=chips key=|facet| *facet let:facet>
                    <Chip facet counts query />
                </For>
            </div>
            <input
                type="search" dir="auto" spellcheck="false"
                aria-label=text.of("search-label") placeholder=text.of("search-placeholder")
                prop:value=move || query.read().search.clone()
                on:input=move |event| query.write().search = event_target_value(&event)
            />
        </div>
        <Show when=move || is_filtered.get()>
            <p class="filtered">
                <button type="button" on:click=move |_| query.set(Query::default())>{text.of("filters-clear")}</button>
                <span>{hidden_findings}</span>
            </p>
        </Show>
    }
}

#[component]
fn Chip(facet: Facet, counts: Memo<Vec<(Facet, usize)>>, query: RwSignal<Query>) -> impl IntoView {
    let text = Text::get();
    let count =
        move || counts.read().iter().find(|(counted, _)| *counted == facet).map_or(0, |(_, count)| *count);
    view! {
        <button
            type="button" class="chip" data-facet=facet.id()
            data-tone=move || (count() > 0).then(|| facet.tone().id())
            aria-pressed=move || query.read().facets.contains(&facet).to_string()
            on:click=move |_| query.write().toggle(facet)
        >
            <Icon path=icon::of(facet) />
            {text.messages(|messages, _| messages.facet(facet))}
            " "
            <b>{move || text.number(count())}</b>
        </button>
    }
}
