//! The sessions, one row each, with the reason for its badges.

use leptos::prelude::*;
use runvitals_i18n::Reason;
use runvitals_status::{Millis, Query, Row, Session};

use super::Reports;
use super::badge::Badges;
use crate::clock::Ticking;
use crate::text::Text;

/// Counts, filters and search always cover every session; only the drawing is in steps.
const ROWS_DRAWN_AT_ONCE: usize = 250;
const COLUMNS: [&str; 5] =
    ["column-status", "column-session", "column-reason", "column-model", "column-activity"];

#[component]
pub fn Table(report: Reports, query: RwSignal<Query>, selected: Memo<Vec<Session>>) -> impl IntoView {
    let (text, clock) = (Text::get(), Ticking::get());
    let limit = RwSignal::new(ROWS_DRAWN_AT_ONCE);
    Effect::watch(move || query.track(), move |_, _, _| limit.set(ROWS_DRAWN_AT_ONCE), false);
    let ts = Memo::new(move |_| report.read().ages_as_of(clock.now()));
    let total = Memo::new(move |_| selected.read().len());
    let drawn = move || selected.read().iter().take(limit.get()).cloned().collect::<Vec<_>>();
    let shown_of_total = move || {
        text.with(
            "table-shown",
            &[("shown", &text.number(limit.get())), ("total", &text.number(total.get()))],
        )
    };
    let has_more = move || total.get() > limit.get();
    view! {
        <div class="card sessions" class:frozen=move || report.read().is_frozen(clock.now())>
            <table aria-label=text.of("table-label")>
                <thead><tr>{COLUMNS.map(|id| view! { <th scope="col">{text.of(id)}</th> })}</tr></thead>
                <tbody>
                    <ForEnumerate each=drawn key=|session| session.row.identity().into_owned() let(index, first)>
                        <SessionRow session=following(first, index, selected) ts />
                    </ForEnumerate>
                </tbody>
            </table>
            <Show when=move || total.get() == 0>
                <p class="muted more">{text.of("table-no-match")}</p>
            </Show>
            <Show when=has_more>
                <p class="muted more">
                    <span>{shown_of_total}</span>
                    <button type="button" on:click=move |_| *limit.write() += ROWS_DRAWN_AT_ONCE>
                        {text.of("table-show-more")}
                    </button>
                </p>
            </Show>
        </div>
    }
}

/// A row's session as it changes. The row's element stays, so an update does not disturb a selection in it.
fn following(first: Session, index: ReadSignal<usize>, selected: Memo<Vec<Session>>) -> Memo<Session> {
    Memo::new(move |last: Option<&Session>| {
        let selected = selected.read();
        // The index can lag a step behind the list.
        let current =
            selected.get(index.get()).filter(|session| session.row.identity() == first.row.identity());
        current.or(last).unwrap_or(&first).clone()
    })
}

#[component]
fn SessionRow(session: Memo<Session>, ts: Memo<Millis>) -> impl IntoView {
    let text = Text::get();
    let key = session.read_untracked().row.key.clone();
    let field = move |pick: fn(&Row) -> Option<&str>| move || pick(&session.read().row).map(str::to_owned);
    let reason =
        Memo::new(move |_| text.messages(|it, formats| it.reason(&session.read(), ts.get(), formats)));
    let explain = move || {
        let Reason { sentences, quotes } = reason.get();
        let quotes = quotes.into_iter().map(|quote| view! { <p class="quote" dir="auto">{quote}</p> });
        view! { <p>{sentences.join(" ")}</p>{quotes.collect_view()} }
    };
    let activity = move || session.read().verdict.evidence.last_activity_at.map(|at| text.ago(ts.get() - at));
    view! {
        <tr data-key=key.clone() class:attention=move || session.read().verdict.needs_attention>
            <td class="status"><Badges session /></td>
            <th scope="row" class="name">
                <p><bdi>{field(Row::name)}</bdi></p>
                <code dir="ltr">{key.clone()}</code>
            </th>
            <td class="reason">{explain}</td>
            <td class="model">
                <p><bdi>{field(Row::agent)}</bdi></p>
                <p class="muted"><bdi>{field(|row| row.model.as_deref())}</bdi></p>
            </td>
            <td class="activity muted">{activity}</td>
        </tr>
    }
}
