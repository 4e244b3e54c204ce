//! The sessions, one row each. Only the rows in sight are drawn.
//!
//! The focus stays on the grid and points at a row, so that it outlives any row that scrolls away or changes.

mod row;
mod viewport;

use runvitals_view::column::Column;
use runvitals_view::sort::SortKey;

use self::viewport::Viewport;
use super::controls::{paragraph, stack};
use super::flow::{per_id, per_value, when};
use super::icon::{self, icon};
use crate::board::Board;
use crate::host::Host;
use crate::reactive::*;
use crate::text::{say, t};

pub fn table() -> AnyView {
    let (host, report) = (Host::get(), Board::get().report);
    per_value(move || Column::shown(&host.settings.read().columns, report.read().sources().len()), grid)
}

fn grid(columns: Vec<Column>) -> AnyView {
    let board @ Board { lines, cursor, .. } = Board::get();
    let headings: Vec<_> = columns.iter().copied().map(heading).collect();
    let viewport = Viewport::follow(board);
    let drawn = Memo::new(move |_| {
        let lines = lines.read();
        viewport.range().filter_map(|index| Some((index, lines.get(index)?))).collect::<Vec<_>>()
    });
    let count = Memo::new(move |_| lines.read().count());
    let active = move || {
        let cursor = cursor.read();
        drawn
            .read()
            .iter()
            .find(|(_, line)| Some(&line.id) == cursor.as_ref())
            .map(|(index, _)| format!("line-{index}"))
    };
    let ids = move || drawn.read().iter().map(|(_, line)| line.id.clone()).collect();
    let no_match = || stack("empty", [icon(icon::SEARCH), paragraph("", t("table-no-match"))]);
    view! {
        <div class="sessions" part="table">
            <div
                role="grid" tabindex="0" aria-multiselectable="true" aria-label=t("table-label")
                aria-rowcount=say(move |_| (count.get() + 1).to_string()) aria-activedescendant=live(active)
            >
                <div role="row" class="head" aria-rowindex="1">{check_all(board)}{headings}</div>
                <div
                    role="rowgroup" class="rows"
                    style=("--count", live(move || count.get().to_string()))
                    style=("--first", live(move || drawn.read().first().map_or(0, |(index, _)| *index).to_string()))
                >
                    {per_id(ids, move |id| row::row(id, drawn, &columns))}
                </div>
            </div>
            <div class="ruler" />
            {when(move || count.get() == 0, no_match)}
        </div>
    }
    .into_any()
}

fn heading(column: Column) -> AnyView {
    let (id, sort) = (column.id(), column.sort_key());
    let view = Board::get().view;
    let label = say(move |text| text.of(&format!("column-{id}")));
    let direction = move || {
        let is_reversed = view.read().sort.filter(|chosen| Some(chosen.key) == sort)?.is_reversed;
        // The latest activity comes first.
        Some(if is_reversed == (sort == Some(SortKey::Activity)) { "ascending" } else { "descending" })
    };
    let content = sort.map_or_else(
        || label.into_any(),
        |key| view! { <button type="button" on:click=move |_| view.write().cycle_sort(key)>{label}{icon(icon::CHEVRON)}</button> }.into_any(),
    );
    view! { <div role="columnheader" data-column=id aria-sort=live(direction)>{content}</div> }.into_any()
}

fn check_all(board: Board) -> AnyView {
    let is_all = move || {
        let (checked, lines) = (board.checked.read(), board.lines.read());
        !checked.is_empty() && lines.matching().all(|session| checked.contains(&session.row))
    };
    let toggle = move |_| board.checked.write().toggle(&mut board.lines.read_untracked().matching());
    view! {
        <div role="columnheader" data-column="check">
            <label>
                <input type="checkbox" prop:checked=live(is_all) on:change=toggle />
                <span class="unseen">{t("table-select-all")}</span>
            </label>
        </div>
    }
    .into_any()
}
