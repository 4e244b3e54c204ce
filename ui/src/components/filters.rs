//! The counts that filter, and the search.

use leptos::prelude::*;
use runvitals_status::session::Facet;
use runvitals_view::filter::{chips, is_count_unknown};

use super::controls::{Button, Icon};
use super::filter_menu::{FilterMenu, Pills};
use super::icon;
use crate::state::board::Board;
use crate::state::text::{say, t};

#[component]
pub fn Filters() -> impl IntoView {
    let board @ Board { view, report, lines, .. } = Board::get();
    let shown = Memo::new(move |_| chips(&report.read(), &view.read().filter));
    let hidden = Memo::new(move |_| lines.read().hidden_findings());
    let is_filtered = move || view.read().is_filtered();
    view! {
        <div class="toolbar" part="toolbar">
            <div class="filters">
                <div class="chips" role="group" aria-label=t("filters-label")>
                    <For each=move || shown.get() key=|facet| *facet let:facet><Chip facet /></For>
                </div>
                <div class="find">
                    <Icon path=icon::SEARCH />
                    <input
                        type="search" spellcheck="false" part="search"
                        aria-label=t("search-label") placeholder=t("search-placeholder")
                        dir=move || (!view.read().search.is_empty()).then_some("auto")
                        prop:value=move || view.read().search.clone()
                        on:focus=move |_| board.prepare_to_search()
                        on:input=move |event| view.write().search = event_target_value(&event)
                    />
                    <FilterMenu><OtherChips /></FilterMenu>
                </div>
            </div>
            <div class="filtered">
                <Pills />
                <div class="inline" role="status">
                    <Show when=is_filtered>
                        <span class="muted">{say(move |text| text.counted("filters-matches", lines.read().matching().len()))}</span>
                    </Show>
                    <Show when=move || is_filtered() && hidden.get() != 0>
                        <span class="toned" data-tone="caution" data-notice="hidden">
                            <Icon path=icon::ALERT />{say(move |text| text.counted("filters-hide-attention", hidden.get()))}
                        </span>
                    </Show>
                </div>
                <Show when=is_filtered>
                    <Button label=t("filters-clear") class="quiet small" on_press=move || view.write().clear_filters() />
                </Show>
            </div>
        </div>
    }
    .into_any()
}

/// The statuses and flags that the toolbar has no chip for, unless they are chosen.
#[component]
fn OtherChips() -> impl IntoView {
    let report = Board::get().report;
    let others = Memo::new(move |_| {
        let (counts, in_toolbar) =
            report.with(|report| (report.counts(), chips(report, &Default::default())));
        Vec::from_iter(
            Facet::all().into_iter().filter(|facet| counts.of(*facet) > 0 && !in_toolbar.contains(facet)),
        )
    });
    view! {
        <Show when=move || !others.read().is_empty()>
            <fieldset>
                <legend>{t("column-status")}</legend>
                <div class="chips"><For each=move || others.get() key=|facet| *facet let:facet><Chip facet /></For></div>
            </fieldset>
        </Show>
    }
}

#[component]
fn Chip(facet: Facet) -> impl IntoView {
    let Board { view, report, .. } = Board::get();
    let count = Memo::new(move |_| report.read().counts().of(facet));
    let is_unknown = Memo::new(move |_| is_count_unknown(facet, &report.read()));
    view! {
        <button
            type="button" class="chip" part="chip" data-facet=facet.id()
            title=say(move |text| if is_unknown.get() { text.of("blind-spot-approvals") } else { String::new() })
            data-tone=move || (count.get() != 0).then(|| facet.tone().id())
            aria-pressed=move || view.read().filter.facets.contains(&facet).to_string()
            on:click=move |_| view.write().filter.toggle_facet(facet)
        >
            <Icon path=icon::of(facet) />
            {say(move |text| text.facet(facet))}
            " "
            <b>{say(move |text| if is_unknown.get() { "?".to_owned() } else { text.number(count.get()) })}</b>
        </button>
    }
    .into_any()
}
