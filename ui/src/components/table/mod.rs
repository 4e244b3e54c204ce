//! The sessions, one row each. Only the rows in sight are drawn.
//!
//! The focus stays on the grid and points at a row, so that it outlives any row that scrolls away or changes.

mod row;
mod viewport;

use leptos::prelude::*;
use runvitals_view::column::Column;
use runvitals_view::sort::SortKey;

use self::row::TableRow;
use self::viewport::Viewport;
use super::controls::{Empty, Icon};
use super::icon;
use crate::state::board::Board;
use crate::state::host::Host;
use crate::state::text::{say, t};

#[component]
pub fn Table() -> impl IntoView {
    let (host, board @ Board { lines, cursor, report, .. }) = (Host::get(), Board::get());
    let columns =
        Memo::new(move |_| Column::shown(&host.settings.read().columns, report.read().sources().len()));
    let viewport = Viewport::follow(board);
    let drawn = Memo::new(move |_| {
        let lines = lines.read();
        viewport.range().filter_map(|index| Some((index, lines.get(index)?))).collect::<Vec<_>>()
    });
    let count = Memo::new(move |_| lines.read().count());
    let active = move || {
        let (cursor, drawn) = (cursor.read(), drawn.read());
        drawn
            .iter()
            .find(|(_, line)| Some(&line.id) == cursor.as_ref())
            .map(|(index, _)| format!("line-{index}"))
    };
    view! {
        <div class="sessions" part="table">
            <div
                role="grid" tabindex="0" aria-multiselectable="true" aria-label=t("table-label")
                aria-rowcount=move || (count.get() + 1).to_string() aria-activedescendant=active
            >
                <div role="row" class="head" aria-rowindex="1">
                    <CheckAll />
                    <For each=move || columns.get() key=|column| *column let:column><Heading column /></For>
                </div>
                <div
                    role="rowgroup" class="rows"
                    style=("--count", move || count.get().to_string())
                    style=("--first", move || drawn.read().first().map_or(0, |(index, _)| *index).to_string())
                >
                    <For each=move || drawn.get() key=|(_, line)| line.id.clone() let:first><TableRow first drawn columns /></For>
                </div>
            </div>
            <div class="ruler" />
            <Show when=move || count.get() == 0><Empty path=icon::SEARCH text=t("table-no-match") /></Show>
        </div>
    }
    .into_any()
}

#[component]
fn Heading(column: Column) -> impl IntoView {
    let (view, sort) = (Board::get().view, column.sort_key());
    let label = say(move |text| text.of(&format!("column-{}", column.id())));
    let direction = move || {
        let is_reversed = view.read().sort.filter(|chosen| Some(chosen.key) == sort)?.is_reversed;
        // The latest activity comes first.
        Some(if is_reversed == (sort == Some(SortKey::Activity)) { "ascending" } else { "descending" })
    };
    let content = sort.map_or_else(
        || label.into_any(),
        |key| view! { <button type="button" on:click=move |_| view.write().cycle_sort(key)>{label}<Icon path=icon::CHEVRON /></button> }.into_any(),
    );
    view! { <div role="columnheader" data-column=column.id() aria-sort=direction>{content}</div> }
}

#[component]
fn CheckAll() -> impl IntoView {
    let Board { checked, lines, .. } = Board::get();
    let is_all = move || {
        let (checked, lines) = (checked.read(), lines.read());
        !checked.is_empty() && lines.matching().all(|session| checked.contains(&session.row))
    };
    view! {
        <div role="columnheader" data-column="check">
            <label>
                <input type="checkbox" prop:checked=is_all on:change=move |_| checked.write().toggle(&mut lines.read_untracked().matching()) />
                <span class="unseen">{t("table-select-all")}</span>
            </label>
        </div>
    }
}
