//! One line of the table: a session, or a group of them.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use runvitals_status::judge::Session;
use runvitals_status::session::Row;
use runvitals_status::time::Millis;
use runvitals_view::column::{Column, has_reason_to_show};
use runvitals_view::list::Line;
use runvitals_view::marks::Mark;
use runvitals_view::usage::channel;

use crate::components::badge::{Badges, Why};
use crate::components::controls::{Code, Icon, Name};
use crate::components::icon;
use crate::components::usage::usage_line;
use crate::state::attention::Attention;
use crate::state::board::Board;
use crate::state::text::say;
use crate::state::ticking::Ticking;

/// The element stays while its line does, so an update disturbs nothing in it.
#[component]
pub fn TableRow(
    first: (usize, Line),
    drawn: Memo<Vec<(usize, Line)>>,
    columns: Memo<Vec<Column>>,
) -> impl IntoView {
    let (board, attention, clock) = (Board::get(), Attention::get(), Ticking::get());
    let is_group = first.1.group.is_some();
    let key = (!is_group).then(|| first.1.session.row.key.clone());
    // A line that has gone is read once more before its element goes.
    let placed = Memo::new(move |last: Option<&(usize, Line)>| {
        drawn.read().iter().find(|(_, line)| line.id == first.1.id).or(last).unwrap_or(&first).clone()
    });
    let line = Memo::new(move |_| placed.read().1.clone());
    let session = Memo::new(move |_| line.read().session.clone());
    let now = board.now_for(session);
    let sessions = Memo::new(move |_| board.sessions_of(&line.read()));
    let is_checked = Memo::new(move |_| {
        let checked = board.checked.read();
        sessions.read().iter().all(|session| checked.contains(&session.row))
    });
    let mark = Memo::new(move |_| {
        sessions.read().iter().map(|it| attention.mark_on(it)).reduce(|a, b| b.and(a)).flatten()
    });
    let activate = move |event: MouseEvent| {
        let is_on_checkbox =
            event_target::<web_sys::Element>(&event).closest("label").is_ok_and(|it| it.is_some());
        // Whoever drags over a key wants to copy it.
        let is_selecting =
            window().get_selection().ok().flatten().is_some_and(|it| it.to_string().length() > 0);
        if !is_on_checkbox && !is_selecting {
            board.activate(&line.get_untracked());
        }
    };
    let select = say(move |text| text.with("table-select", &[("name", &title(&line.read()).0)]));
    view! {
        <div
            role="row" class="row" part="row" data-key=key data-group=is_group.then_some("")
            id=move || format!("line-{}", placed.read().0)
            aria-rowindex=move || (placed.read().0 + 2).to_string()
            aria-selected=move || is_checked.get().to_string()
            class:frozen=move || board.report.read().source_of(&session.read().row).is_frozen(clock.now())
            class:member=move || line.read().is_member
            class:finding=move || session.read().verdict.needs_attention && mark.read().is_none()
            class:cursor=move || board.cursor.read().as_ref() == Some(&line.read().id)
            on:click=activate
        >
            <div role="gridcell" data-column="check">
                <label>
                    <input
                        type="checkbox" tabindex="-1" aria-label=select prop:checked=move || is_checked.get()
                        on:change=move |_| board.checked.write().toggle(&mut sessions.read_untracked().iter())
                    />
                </label>
            </div>
            <For each=move || columns.get() key=|column| *column let:column><Cell column line session mark now /></For>
        </div>
    }
    .into_any()
}

#[component]
fn Cell(
    column: Column,
    line: Memo<Line>,
    session: Memo<Session>,
    mark: Memo<Option<Mark>>,
    now: Memo<Millis>,
) -> impl IntoView {
    let report = Board::get().report;
    let field = move |pick: fn(&Row) -> Option<&str>| {
        say(move |_| pick(&session.read().row).unwrap_or_default().to_owned())
    };
    let active_at = move || session.read().verdict.evidence.last_activity_at;
    let content = match column {
        Column::Status => view! { <Badges session /><MarkSign mark /> }.into_any(),
        Column::Session => view! { <Names line /> }.into_any(),
        Column::Source => view! { <Name text=field(|row| row.source.as_deref()) /> }.into_any(),
        Column::Reason => {
            let usage = move || view! { <p class="usage-line">{usage_line(session, now)}</p> };
            view! { <Show when=move || has_reason_to_show(&session.read()) fallback=usage><Why session now report /></Show> }
                .into_any()
        }
        Column::Model => view! {
            <div><Name text=field(Row::agent) /></div>
            <div class="muted"><Name text=field(|row| row.model.as_deref()) /></div>
        }
        .into_any(),
        Column::Activity => {
            let exact = say(move |text| active_at().map(|at| text.time(at)).unwrap_or_default());
            let age = say(move |text| active_at().map(|at| text.ago(now.get() - at)).unwrap_or_default());
            view! { <span title=exact>{age}</span> }.into_any()
        }
    };
    let is_open = move || {
        line.read()
            .group
            .as_ref()
            .filter(|_| column == Column::Session)
            .map(|group| group.is_open.to_string())
    };
    view! { <div role="gridcell" data-column=column.id() aria-expanded=is_open>{content}</div> }
}

#[component]
fn Names(line: Memo<Line>) -> impl IntoView {
    let titles = Memo::new(move |_| title(&line.read()));
    let group_size = line.read_untracked().group.is_some().then(|| {
        let count =
            say(move |text| text.counted("table-group", line.read().group.as_ref().map_or(0, |it| it.size)));
        view! { <span class="group-size"><Icon path=icon::CHEVRON />{count}</span> }
    });
    let name =
        say(move |_| titles.with(|(name, key)| if name == key { String::new() } else { name.clone() }));
    let chat = say(move |_| {
        line.with(|it| channel(&it.session.row).filter(|_| it.group.is_none()).unwrap_or_default().to_owned())
    });
    view! {
        <div class="title">{group_size}<Name text=name /></div>
        <div class="key"><Code text=say(move |_| titles.read().1.clone()) /><Name text=chat /></div>
    }
}

#[component]
fn MarkSign(mark: Memo<Option<Mark>>) -> impl IntoView {
    let label = say(move |text| mark.get().map(|mark| text.mark(mark)).unwrap_or_default());
    let path =
        Signal::derive(move || if mark.get() == Some(Mark::Acknowledged) { icon::TICK } else { icon::CLOCK });
    view! { <Show when=move || mark.read().is_some()><span class="mark" role="img" aria-label=label title=label><Icon path /></span></Show> }
}

/// Its name and its key. With no name, the key serves for both.
fn title(Line { session, group, .. }: &Line) -> (String, String) {
    let (name, key) = match group {
        Some(group) => (group.name.as_deref(), &group.pattern),
        None => (session.row.name(), &session.row.key),
    };
    (name.unwrap_or(key).to_owned(), key.clone())
}
