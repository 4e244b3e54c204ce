//! The counts that filter, and the search.

use runvitals_status::report::{Counts, Report};
use runvitals_status::session::{Facet, Flag, Status};

use super::controls::{button, stack};
use super::flow::{nothing, per_id, when};
use super::icon::{self, icon};
use super::narrowings::{narrowing_menu, narrowing_pills};
use crate::board::Board;
use crate::reactive::*;
use crate::text::{say, t};

const WAITING: Facet = Facet::Flag(Flag::Waiting);

pub fn filters() -> AnyView {
    let board @ Board { view, report, .. } = Board::get();
    let counts = Memo::new(move |_| report.read().counts());
    let (is_complete, facets) = (
        Memo::new(move |_| report.read().is_complete()),
        Memo::new(move |_| view.read().filter.facets.clone()),
    );
    // A chosen chip stays when its count drops to zero, or the filter could not be undone.
    let is_shown = move |facet: &Facet| {
        let is_always_shown = matches!(facet, Facet::Status(Status::Stale | Status::Blocked))
            || (*facet == WAITING && report.read().sources().iter().any(|it| it.origin.is_gateway()));
        counts.read().of(*facet) > 0
            || facets.read().contains(facet)
            || (is_always_shown && is_complete.get())
    };
    let shown =
        move || Facet::all().into_iter().filter(is_shown).map(|facet| facet.id().to_owned()).collect();
    let chips =
        per_id(shown, move |id| Facet::from_id(&id).map_or_else(nothing, |facet| chip(facet, counts)));
    view! {
        <div class="toolbar" part="toolbar">
            <div class="filters">
                <div class="chips" role="group" aria-label=t("filters-label")>{chips}</div>
                <div class="find">
                    {icon(icon::SEARCH)}
                    <input
                        type="search" spellcheck="false" part="search"
                        aria-label=t("search-label") placeholder=t("search-placeholder")
                        dir=live(move || (!view.read().search.is_empty()).then_some("auto"))
                        prop:value=move || view.read().search.clone()
                        on:focus=move |_| board.prepare_to_search()
                        on:input=move |event| view.write().search = event_target_value(&event)
                    />
                    {narrowing_menu()}
                </div>
            </div>
            <div class="filtered">
                {narrowing_pills()}
                <div role="status">{when(move || view.read().is_filtered(), move || outcome(board))}</div>
                {when(
                    move || view.read().is_filtered(),
                    move || button(t("filters-clear"), "quiet small", move || view.write().clear_filters()),
                )}
            </div>
        </div>
    }
    .into_any()
}

fn outcome(board: Board) -> AnyView {
    let hidden = Memo::new(move |_| board.lines.read().hidden_findings());
    let matches = say(move |text| text.counted("filters-matches", board.lines.read().matching().len()));
    let warning = move || {
        let warning = say(move |text| text.counted("filters-hide-attention", hidden.get()));
        view! { <span class="toned" data-tone="caution" data-notice="hidden">{icon(icon::ALERT)}{warning}</span> }.into_any()
    };
    stack(
        "inline",
        [view! { <span class="muted">{matches}</span> }.into_any(), when(move || hidden.get() > 0, warning)],
    )
}

fn chip(facet: Facet, counts: Memo<Counts>) -> AnyView {
    let Board { view, report, .. } = Board::get();
    let count = Memo::new(move |_| counts.read().of(facet));
    // A zero would say that nobody is waiting, when we only cannot see them.
    let is_unseen =
        Memo::new(move |_| facet == WAITING && count.get() == 0 && !sees_requests(&report.read()));
    let unseen =
        say(move |text| if is_unseen.get() { text.of("blind-spot-approvals") } else { String::new() });
    view! {
        <button
            type="button" class="chip" part="chip" data-facet=facet.id() title=unseen
            data-tone=live(move || (count.get() > 0).then(|| facet.tone().id()))
            aria-pressed=say(move |_| view.read().filter.facets.contains(&facet).to_string())
            on:click=move |_| view.write().filter.toggle_facet(facet)
        >
            {icon(icon::of(facet))}
            {say(move |text| text.facet(facet))}
            " "
            <b>{say(move |text| if is_unseen.get() { "?".to_owned() } else { text.number(count.get()) })}</b>
        </button>
    }
    .into_any()
}

fn sees_requests(report: &Report) -> bool {
    let mut gateways = report.sources().iter().filter(|source| source.origin.is_gateway()).peekable();
    gateways.peek().is_some()
        && gateways.all(|it| it.origin.sees_requests() && it.has_read() && it.problem().is_none())
}
