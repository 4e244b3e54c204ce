//! The small chart of outcomes.

use leptos::prelude::*;
use runvitals_status::time::{HOUR, Millis};
use runvitals_view::chart::{Chart, Outcomes, Series};

use crate::state::board::Board;
use crate::state::text::say;

#[component]
pub fn OutcomeChart() -> impl IntoView {
    let board = Board::get();
    let hour = Memo::new(move |_| board.report.read().ts() / HOUR);
    let outcomes = board.following(Outcomes::follow);
    let chart = Memo::new(move |_| Chart::of(&outcomes.read(), hour.get() * HOUR));
    move || chart.get().map(|chart| view! { <Figure chart /> })
}

/// The legend carries the totals, so a screen reader can do without the bars.
#[component]
fn Figure(chart: Chart) -> impl IntoView {
    let (span, tallest) = (chart.span(), chart.tallest());
    let bar = |(nth, &counts): (Millis, &[usize; 3])| {
        let start = chart.start + nth * chart.step;
        let title = say(move |text| {
            let [blocked, unfinished, done] = counts.map(|count| text.number(count));
            let values = [
                ("time", &*text.time(start)),
                ("done", &done),
                ("unfinished", &unfinished),
                ("blocked", &blocked),
            ];
            text.with("chart-bar", &values)
        });
        let part = |(series, count): (&Series, usize)| {
            view! { <span data-tone=series.tone().id() style:block-size=format!("{}%", 100 * count / tallest) /> }
        };
        let parts = Series::ALL.iter().zip(counts).filter(|(_, count)| *count > 0).map(part).collect_view();
        view! { <div title=title>{parts}</div> }
    };
    let key = |&series: &Series| {
        let id = if series == Series::Unfinished {
            "chart-unfinished".to_owned()
        } else {
            format!("facet-{}", series.id())
        };
        let count = chart.count(series);
        view! { <li data-tone=series.tone().id()>{say(move |text| text.of(&id))}" "<b>{say(move |text| text.number(count))}</b></li> }
    };
    view! {
        <figure class="chart" part="chart">
            <figcaption>{say(move |text| text.with("chart-title", &[("span", &text.duration(span))]))}</figcaption>
            <div class="bars" aria-hidden="true">{(0..).zip(&chart.bars).map(bar).collect_view()}</div>
            <ul class="legend">{Series::ALL.iter().rev().map(key).collect_view()}</ul>
        </figure>
    }
    .into_any()
}
