//! The History view.

pub mod database_notice;
mod events;
mod failing;
mod loading;
mod opening;

use std::sync::Arc;

use leptos::prelude::*;
use runvitals_protocol::history::past::HistoryView;
use runvitals_status::session::Tone;
use runvitals_view::chart::{Chart, ChartSpan};

use self::database_notice::DatabaseNotice;
use self::events::Events;
use self::failing::Failing;
use self::loading::Loading;
use super::chart::Figure;
use super::controls::{Empty, Skeleton};
use super::icon;
use super::notices::Notice;
use crate::state::attention::Attention;
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::text::{say, t};

#[component]
pub fn History() -> impl IntoView {
    let (attention, report) = (Attention::get(), Board::get().report);
    let is_off = move || report.read().sources().iter().all(|source| source.link.is_still());
    view! {
        <Show when=move || attention.is_shared()><Recorded /></Show>
        <Show when=is_off><Empty path=icon::CLOCK text=t("history-off") /></Show>
    }
    .into_any()
}

#[component]
pub fn HistoryNotices() -> impl IntoView {
    let state = Connection::get().server_state;
    view! { <DatabaseNotice fault=Signal::derive(move || state.read().as_ref()?.history.fault.clone()) /> }
}

#[component]
fn Recorded() -> impl IntoView {
    let loading @ Loading { span, loaded, has_failed, .. } = Loading::start();
    let choice = |&choice: &ChartSpan| {
        let label = say(move |text| text.duration(choice.empty_chart(0).span()));
        view! {
            <button
                type="button" class="chip" data-span=choice.id() data-tone="active"
                aria-pressed=move || (span.get() == choice).to_string() on:click=move |_| span.set(choice)
            >
                {label}
            </button>
        }
    };
    let body = move |first: Arc<HistoryView>| {
        let view = Memo::new(move |_| loaded.get().unwrap_or_else(|| Arc::clone(&first)));
        view! {
            <Outcomes view />
            <div class="history-lists">
                <Events view loading />
                <div class="failing">
                    <Failing view title="history-failing-jobs" counts=|view| &view.failing_jobs />
                    <Failing view title="history-failing-sessions" counts=|view| &view.failing_sessions />
                </div>
            </div>
        }
        .into_any()
    };
    view! {
        <div class="history">
            <div class="inline" role="group" aria-label=t("history-span")>{ChartSpan::ALL.iter().map(choice).collect_view()}</div>
            <Show when=move || has_failed.get()>
                <Notice kind="history" tone=Tone::Caution><p>{t("history-unavailable")}</p></Notice>
            </Show>
            <Show when=move || loaded.read().is_none() && !has_failed.get()><Skeleton rows=4 /></Show>
            <For each=move || loaded.get() key=|_| () children=body />
        </div>
    }
    .into_any()
}

#[component]
fn Outcomes(view: Memo<Arc<HistoryView>>) -> impl IntoView {
    let drawn = Memo::new(move |_| {
        let HistoryView { chart, blanks, .. } = &**view.read();
        let is_gap = |(start, _)| blanks.iter().any(|&(from, to)| from < start + chart.step && to > start);
        (chart.clone(), chart.timed_bars().map(is_gap).collect())
    });
    let figure = move |(chart, gaps): (Chart, Vec<bool>)| {
        let start = chart.start;
        view! {
            <Figure chart gaps caption=t("history-chart")>
                <p class="axis" aria-hidden="true">
                    <span>{say(move |text| text.time(start))}</span>
                    <span>{t("history-now")}</span>
                </p>
            </Figure>
        }
    };
    let begins = say(move |text| {
        view.read()
            .begins_at
            .map(|at| text.with("history-begins", &[("time", &text.time(at))]))
            .unwrap_or_default()
    });
    view! { <div class="card">{move || figure(drawn.get())}<p class="help">{begins}</p></div> }.into_any()
}
