//! Charts of outcomes.

use leptos::prelude::*;
use runvitals_status::time::{HOUR, Millis};
use runvitals_view::chart::{Chart, Outcomes, Series};

use crate::state::attention::Attention;
use crate::state::board::Board;
use crate::state::text::{say, t};

/// Of each session's last run, where no history has them all.
#[component]
pub fn OutcomeChart() -> impl IntoView {
    let attention = Attention::get();
    view! { <Show when=move || !(attention.is_shared() && attention.is_on_screen.get())><LastRuns /></Show> }
}

#[component]
fn LastRuns() -> impl IntoView {
    let board = Board::get();
    let hour = Memo::new(move |_| board.report.read().ts() / HOUR);
    let outcomes = board.following(Outcomes::follow);
    let chart = Memo::new(move |_| Chart::of(&outcomes.read(), hour.get() * HOUR));
    let figure = |chart: Chart| {
        let span = chart.span();
        let caption = say(move |text| text.with("chart-title", &[("span", &text.duration(span))]));
        view! { <Figure chart caption /> }
    };
    move || chart.get().map(figure)
}

/// The legend carries the totals, so a screen reader can do without the bars.
#[component]
pub fn Figure(
    chart: Chart,
    caption: Signal<String>,
    /// For each bar, whether runs may be missing from it.
    #[prop(optional)]
    gaps: Vec<bool>,
    /// Stands under the bars.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let tallest = chart.tallest();
    let bar = |(nth, (start, counts)): (usize, (Millis, [usize; 3]))| {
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
        let is_gap = gaps.get(nth) == Some(&true);
        view! { <div class:gap=is_gap title=title>{parts}</div> }
    };
    let key = |&series: &Series| {
        let count = chart.count(series);
        view! {
            <li data-series=series.id() data-tone=series.tone().id()>
                {t(series.message_id())}" "<b>{say(move |text| text.number(count))}</b>
            </li>
        }
    };
    view! {
        <figure class="chart" part="chart">
            <figcaption>{caption}</figcaption>
            <div class="bars" aria-hidden="true">{chart.timed_bars().enumerate().map(bar).collect_view()}</div>
            {children.map(|children| children())}
            <ul class="legend">
                {Series::ALL.iter().rev().map(key).collect_view()}
                {gaps.contains(&true).then(|| view! { <li class="gap">{t("chart-gap")}</li> })}
            </ul>
        </figure>
    }
    .into_any()
}
