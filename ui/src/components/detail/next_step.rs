//! What to do about a session, and the buttons that do it.

use leptos::prelude::*;
use runvitals_i18n::Place;
use runvitals_status::action::Action;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_view::findings::troubles;
use runvitals_view::fix::Fix;
use runvitals_view::marks::Mark;

use super::Part;
use crate::components::batch::fix::ProposeFix;
use crate::components::controls::Snippet;
use crate::components::selection::{ActionButtons, MarkButtons};
use crate::state::attention::Attention;
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::text::{Text, say, t};

#[component]
pub fn NextStep(session: Memo<Session>) -> impl IntoView {
    let (report, connection, attention, text) =
        (Board::get().report, Connection::get(), Attention::get(), Text::get());
    let steps = Memo::new(move |_| {
        let (report, session) = (report.get(), session.read());
        let words = |finding| text.messages(|it, intl| it.finding(&finding, &report, intl));
        let troubles = troubles(&session, report.source_of(&session.row));
        let mut steps: Vec<_> =
            troubles.into_iter().map(words).map(|it| (it.next_step, it.snippet)).collect();
        // A job and its session can have the same step. The job's command is the more exact, and comes last.
        steps.reverse();
        steps.dedup_by(|a, b| a.0 == b.0);
        steps.reverse();
        steps
    });
    let marked = say(move |text| match attention.mark_on(&session.read()) {
        Some(Mark::Acknowledged) if attention.is_shared() => text.of("mark-help-shared"),
        Some(Mark::Acknowledged) => text.of("mark-help"),
        Some(Mark::SnoozedUntil(end)) => text.with("mark-snoozed", &[("time", &text.time(end))]),
        None if session.read().verdict.muted => text.of("session-muted-help"),
        None => String::new(),
    });
    let could_be_allowed = move || {
        let report = report.get();
        let actions = &report.source_of(&session.read().row).actions;
        let is_read_only = !actions.is_empty() && !actions.iter().copied().any(Action::changes_something);
        is_read_only
            && !connection.is_viewer()
            && (connection.has_form.get() || connection.server.read().is_some())
    };
    let how_to_allow = say(move |text| {
        text.with(
            "detail-read-only",
            &[("place", if connection.place() == Place::Page { "page" } else { "server" })],
        )
    });
    // That of its job. Its own are among the buttons that follow.
    let fix = Memo::new(move |_| {
        let (report, session) = (report.get(), session.read());
        let troubles = troubles(&session, report.source_of(&session.row));
        let mut fixes = troubles.iter().filter_map(|finding| Fix::of_finding(finding, &report));
        fixes.find(|fix| !fix.command.action.suits(&session))
    });
    let link = Memo::new(move |_| stock_link(&report.read(), &session.read()));
    let sessions = Memo::new(move |_| vec![session.get()]);
    view! {
        <Part title=t("detail-next")>
            <For each=move || steps.get() key=Clone::clone let((step, command))>
                <p>{step}</p>
                {command.map(|command| view! { <Snippet command /> })}
            </For>
            <Show when=move || steps.read().is_empty()><p>{t("detail-nothing-to-do")}</p></Show>
            <div class="buttons">
                <ProposeFix fix class="primary" />
                <ActionButtons sessions />
                <Show when=move || link.read().is_some()>
                    <a href=link target="_blank" rel="noreferrer">{t("detail-stock-link")}</a>
                </Show>
            </div>
            <div class="buttons"><MarkButtons sessions /></div>
            <p class="help">{marked}</p>
            <Show when=could_be_allowed><p class="help">{how_to_allow}</p></Show>
        </Part>
    }
}

/// Both generations of the stock UI take this form.
fn stock_link(report: &Report, session: &Session) -> Option<String> {
    let rest = report.source_of(&session.row).gateway_address()?.strip_prefix("ws")?;
    Some(format!("http{rest}/chat?session={}", js_sys::encode_uri_component(&session.row.key)))
}
