//! One line of the table: a session, or a group of them.

use leptos::ev::MouseEvent;
use runvitals_status::judge::Session;
use runvitals_status::session::Row;
use runvitals_status::time::Millis;
use runvitals_view::list::Line;
use runvitals_view::marks::Mark;

use super::Column;
use crate::attention::Attention;
use crate::board::Board;
use crate::clock::Ticking;
use crate::reactive::*;
use crate::text::{say, t};
use crate::views::badge::{badges, reason};
use crate::views::controls::{code, name, stack};
use crate::views::flow::{nothing, per_value};
use crate::views::icon::{self, icon};

/// The element stays while its line does, so an update disturbs nothing in it.
pub fn row(id: String, drawn: Memo<Vec<(usize, Line)>>, columns: &[Column]) -> AnyView {
    let (board, attention) = (Board::get(), Attention::get());
    let Some(first) = drawn.read().iter().find(|(_, line)| line.id == id).cloned() else { return nothing() };
    let is_group = first.1.group.is_some();
    let key = (!is_group).then(|| first.1.session.row.key.clone());
    // A line that has gone is read once more before its element goes.
    let placed = Memo::new(move |last: Option<&(usize, Line)>| {
        drawn.read().iter().find(|(_, line)| line.id == first.1.id).or(last).unwrap_or(&first).clone()
    });
    let line = Memo::new(move |_| placed.read().1.clone());
    let (session, clock) = (Memo::new(move |_| line.read().session.clone()), Ticking::get());
    let now = board.now_for(session);
    let is_frozen = move || board.report.read().source_of(&line.read().session.row).is_frozen(clock.now());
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
            id=say(move |_| format!("line-{}", placed.read().0))
            aria-rowindex=say(move |_| (placed.read().0 + 2).to_string())
            aria-selected=say(move |_| is_checked.get().to_string())
            class:frozen=live(is_frozen)
            class:member=live(move || line.read().is_member)
            class:finding=live(move || line.read().session.verdict.needs_attention && mark.read().is_none())
            class:cursor=live(move || board.cursor.read().as_ref() == Some(&line.read().id))
            on:click=activate
        >
            <div role="gridcell" data-column="check">
                <label>
                    <input
                        type="checkbox" tabindex="-1" aria-label=select prop:checked=live(move || is_checked.get())
                        on:change=move |_| board.checked.write().toggle(&mut sessions.read_untracked().iter())
                    />
                </label>
            </div>
            {columns.iter().map(|&column| cell(column, line, session, mark, now)).collect_view()}
        </div>
    }
    .into_any()
}

fn cell(
    column: Column,
    line: Memo<Line>,
    session: Memo<Session>,
    mark: Memo<Option<Mark>>,
    now: Memo<Millis>,
) -> AnyView {
    let id = column.id();
    let field = move |pick: fn(&Row) -> Option<&str>| {
        say(move |_| pick(&line.read().session.row).unwrap_or_default().to_owned())
    };
    let active_at = move || line.read().session.verdict.evidence.last_activity_at;
    let content = match id {
        "status" => [badges(session), per_value(move || mark.get(), mark_sign)].into_any(),
        "session" => names(line),
        "source" => name(field(|row| row.source.as_deref())),
        "reason" => reason(session, now),
        "model" => {
            [stack("", [name(field(Row::agent))]), stack("muted", [name(field(|row| row.model.as_deref()))])]
                .into_any()
        }
        _ => {
            let exact = say(move |text| active_at().map(|at| text.time(at)).unwrap_or_default());
            let age = say(move |text| active_at().map(|at| text.ago(now.get() - at)).unwrap_or_default());
            view! { <span title=exact>{age}</span> }.into_any()
        }
    };
    let is_open =
        move || line.read().group.as_ref().filter(|_| id == "session").map(|group| group.is_open.to_string());
    view! { <div role="gridcell" data-column=id aria-expanded=live(is_open)>{content}</div> }.into_any()
}

fn names(line: Memo<Line>) -> AnyView {
    let titles = Memo::new(move |_| title(&line.read()));
    let group_size = line.read_untracked().group.is_some().then(|| {
        let count =
            say(move |text| text.counted("table-group", line.read().group.as_ref().map_or(0, |it| it.size)));
        view! { <span class="group-size">{icon(icon::CHEVRON)}{count}</span> }.into_any()
    });
    let is_named = move || titles.with(|(name, key)| name != key);
    let named = name(say(move |_| if is_named() { titles.read().0.clone() } else { String::new() }));
    [
        stack("title", group_size.into_iter().chain([named])),
        stack("key", [code(say(move |_| titles.read().1.clone()))]),
    ]
    .into_any()
}

/// Its name and its key. With no name, the key serves for both.
fn title(Line { session, group, .. }: &Line) -> (String, String) {
    let (name, key) = match group {
        Some(group) => (group.name.as_deref(), &group.pattern),
        None => (session.row.name(), &session.row.key),
    };
    (name.unwrap_or(key).to_owned(), key.clone())
}

fn mark_sign(mark: Option<Mark>) -> AnyView {
    let (label, path) = match mark {
        Some(Mark::Acknowledged) => (t("mark-acknowledged"), icon::TICK),
        Some(Mark::SnoozedUntil(end)) => {
            (say(move |text| text.with("mark-snoozed", &[("time", &text.time(end))])), icon::CLOCK)
        }
        None => return nothing(),
    };
    view! { <span class="mark" role="img" aria-label=label title=label>{icon(path)}</span> }.into_any()
}
