//! A session's past and surroundings: the changes seen, its parent and children, and its messages.

use runvitals_status::action::{Action, Command, Ending, Message, Outcome};
use runvitals_status::judge::Session;
use runvitals_status::session::{Facet, identity_in};
use runvitals_view::history::Transition;
use runvitals_view::tally::Grouping;

use super::part;
use crate::attention::Attention;
use crate::board::Board;
use crate::connection::Connection;
use crate::reactive::*;
use crate::text::{say, t};
use crate::views::badge::badge;
use crate::views::controls::{button, code, paragraph, quote, stack};
use crate::views::flow::{nothing, per_value, when};
use crate::views::icon::{self, icon};
use crate::views::selection::label;
use crate::views::toast::describe;

/// By source and key.
type ByParent = Grouping<(Option<String>, String)>;

pub fn transitions(session: Memo<Session>) -> AnyView {
    let (board, attention) = (Board::get(), Attention::get());
    let entry = |Transition { at, from, to }| {
        let arrow = view! { <span class="became" role="img" aria-label=t("detail-became")>{icon(icon::ARROW)}</span> };
        let change = stack("inline", named(from).chain([arrow.into_any()]).chain(named(to)));
        stack("transition", [change, paragraph("help", say(move |text| text.time(at)))])
    };
    let draw = move |seen: Vec<Transition>| match seen.is_empty() {
        true => paragraph("muted", t("detail-no-transitions")),
        false => seen.into_iter().map(entry).collect_view().into_any(),
    };
    let seen = move || board.history.read().of(&session.read().row.identity()).to_vec();
    when(
        move || attention.is_on_screen.get(),
        move || part("detail-transitions", vec![per_value(seen, draw)]),
    )
}

pub fn family(session: Memo<Session>) -> AnyView {
    let board = Board::get();
    let by_parent = board.following(|children: &mut Grouping<_>, report| {
        children.follow(report, |it| Some((it.row.source.clone(), it.row.spawned_by.clone()?)));
    });
    let relatives = move |title, keys: fn(&Session, &ByParent) -> Vec<String>| {
        let found = move || {
            let (report, session) = (board.judged.read(), session.read());
            let describe = |key: String| {
                let find = |agent| report.session(&identity_in(session.row.source.as_deref(), &key, agent));
                let found = find(session.row.agent()).or_else(|| find(None));
                let label = found.and_then(|it| it.row.name()).unwrap_or(&key).to_owned();
                (label, found.map(|it| (it.row.identity().into_owned(), it.verdict.status)))
            };
            keys(&session, &by_parent.read()).into_iter().map(describe).collect::<Vec<_>>()
        };
        let relative = move |(label, found): (String, Option<(String, _)>)| match found {
            Some((identity, status)) => {
                let open = button(label.into(), "link-like", move || board.open(identity.clone()));
                view! { <div class="inline">{badge(Facet::Status(status), None)}<span translate="no">{open}</span></div> }.into_any()
            }
            None => code(label),
        };
        per_value(found, move |all| {
            if all.is_empty() { nothing() } else { part(title, all.into_iter().map(relative).collect()) }
        })
    };
    [
        relatives("detail-parent", |it, _| it.row.spawned_by.iter().cloned().collect()),
        relatives("detail-children", children),
    ]
    .into_any()
}

pub fn messages(session: Memo<Session>) -> AnyView {
    let (report, connection) = (Board::get().report, Connection::get());
    let outcome = RwSignal::new(None);
    let load = move || {
        let command = Command::on_session(Action::Messages, &session.read_untracked().row);
        leptos::task::spawn_local(async move { outcome.set(Some(connection.run(command).await)) });
    };
    let draw = |outcome: Option<Outcome>| match outcome {
        None => nothing(),
        Some(it) if it.ending != Ending::Done => paragraph("warning", say(move |text| describe(text, &it))),
        Some(it) if it.messages.is_empty() => paragraph("muted", t("detail-no-messages")),
        Some(it) => it.messages.into_iter().map(message).collect_view().into_any(),
    };
    when(
        move || report.read().allows(session.read().row.source.as_deref(), Action::Messages),
        move || {
            let loaded = view! { <div class="messages" aria-live="polite">{per_value(move || outcome.get(), draw)}</div> };
            part(
                "detail-messages",
                vec![loaded.into_any(), stack("buttons", [button(label(Action::Messages), "", load)])],
            )
        },
    )
}

/// A parent lists only its recent children, and a store's row none.
fn children(Session { row, .. }: &Session, by_parent: &ByParent) -> Vec<String> {
    let mut keys = row.child_sessions.clone().unwrap_or_default();
    for child in by_parent.sessions(&(row.source.clone(), row.key.clone())) {
        if !keys.contains(&child.row.key) {
            keys.push(child.row.key.clone());
        }
    }
    keys
}

fn named(facets: Vec<Facet>) -> impl Iterator<Item = AnyView> {
    facets.into_iter().map(|facet| badge(facet, None))
}

fn message(Message { role, text }: Message) -> AnyView {
    let role = match role.as_deref() {
        Some("user") => "role-user",
        Some("assistant") => "role-assistant",
        Some("tool") => "role-tool",
        _ => "role-other",
    };
    stack("message", [paragraph("help", t(role)), quote(text.unwrap_or_default())])
}
