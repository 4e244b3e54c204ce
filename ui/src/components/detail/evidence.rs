//! What a verdict rests on: the row's own facts, the evidence, and the limits.

use leptos::prelude::*;
use runvitals_status::judge::Session;
use runvitals_status::session::{Facet, Presence, Row};
use runvitals_status::time::Millis;
use runvitals_view::checklist::{checklist, limits};
use runvitals_view::filter::Dimension;
use runvitals_view::search::full_model;
use runvitals_view::usage::channel;

use super::Part;
use crate::components::controls::{Code, Icon, Name};
use crate::components::icon;
use crate::components::usage::usage_line;
use crate::state::board::Board;
use crate::state::text::{Text, say, t};

/// How a value is set.
#[derive(Clone, Copy, Default)]
enum SetAs {
    #[default]
    OurWords,
    Name,
    Id,
}

#[component]
pub fn Facts(session: Memo<Session>, now: Memo<Millis>) -> impl IntoView {
    let of_row = move |pick: fn(&Row) -> Option<&str>| {
        say(move |_| pick(&session.read().row).unwrap_or_default().to_owned())
    };
    let moment = move |pick: fn(&Session) -> Option<Millis>| {
        let when = move |text: Text, at| format!("{}\n{}", text.ago(now.get() - at), text.time(at));
        say(move |text| pick(&session.read()).map(|at| when(text, at)).unwrap_or_default())
    };
    view! {
        <Part title=t("detail-facts")>
            <dl class="facts">
                <Fact label=t("fact-error") set_as=SetAs::Name value=of_row(|row| row.last_run_error.as_deref()) />
                <Fact label=t("column-activity") value=moment(|it| it.verdict.evidence.last_activity_at) />
                <Fact label=t("fact-started") value=moment(|it| it.row.started_at) />
                <Fact label=t("fact-ended") value=moment(|it| it.row.ended_at) />
                <Fact label=t("fact-usage") value=usage_line(session, now) />
                <Fact label=t("fact-channel") set_as=SetAs::Name value=of_row(channel) />
                <Fact label=t("dimension-source") set_as=SetAs::Name value=of_row(|row| row.source.as_deref()) />
                <Fact label=t("dimension-agent") set_as=SetAs::Name value=of_row(Row::agent) />
                <Fact label=t("dimension-kind") set_as=SetAs::Name value=of_row(|row| Dimension::Kind.of(row)) />
                <Fact label=t("dimension-runtime") set_as=SetAs::Name value=of_row(|row| Dimension::Runtime.of(row)) />
                <Fact label=t("fact-model") set_as=SetAs::Id value=say(move |_| full_model(&session.read().row).unwrap_or_default()) />
                <Fact label=t("fact-session-id") set_as=SetAs::Id value=of_row(|row| row.session_id.as_deref()) />
            </dl>
        </Part>
    }
}

#[component]
pub fn Evidence(session: Memo<Session>, now: Memo<Millis>) -> impl IntoView {
    let stored =
        say(move |_| session.read().verdict.stored_status.as_ref().map_or("", |it| it.as_str()).to_owned());
    let none_stored =
        say(move |text| if stored.read().is_empty() { text.of("fact-none") } else { String::new() });
    view! {
        <details class="part">
            <summary>{t("detail-evidence")}</summary>
            <dl class="facts">
                <Fact label=t("fact-shown") value=say(move |text| text.facet(Facet::Status(session.read().verdict.status))) />
                <Fact label=t("fact-stored") set_as=SetAs::Id value=stored />
                <Fact label=t("fact-stored") value=none_stored />
                <Fact label=t("fact-rule") set_as=SetAs::Id value=say(move |_| session.read().verdict.rule.id().to_owned()) />
            </dl>
            <Show when=move || session.read().is_nanoclaw() fallback=move || view! { <OpenClawEvidence session /> }>
                <NanoClawEvidence session now />
            </Show>
        </details>
    }
    .into_any()
}

#[component]
fn OpenClawEvidence(session: Memo<Session>) -> impl IntoView {
    let report = Board::get().report;
    let clues = move || checklist(&session.read(), &report.read().source_of(&session.read().row).origin);
    let path = |presence| match presence {
        Presence::Present => icon::CHECK,
        Presence::Absent => icon::DASH,
        Presence::Unknown => icon::QUESTION,
    };
    let limits = move || session.with(|it| limits(&it.verdict, &report.read().source_of(&it.row).policy));
    view! {
        <dl class="clues">
            <For each=clues key=Clone::clone let((clue, presence))>
                <dt>{say(move |text| text.of(&format!("clue-{}", clue.id())))}</dt>
                <dd class="inline" data-clue=clue.id() data-presence=presence.id()>
                    <Icon path=path(presence) />{say(move |text| text.of(&format!("presence-{}", presence.id())))}
                </dd>
            </For>
            <For each=limits key=Clone::clone let((id, length))>
                <Fact label=say(move |text| text.of(&format!("limit-{id}"))) value=say(move |text| text.duration(length)) />
            </For>
        </dl>
    }
    .into_any()
}

#[component]
fn NanoClawEvidence(session: Memo<Session>, now: Memo<Millis>) -> impl IntoView {
    let text = Text::get();
    let details = move || text.messages(|it, intl| it.nanoclaw_details(&session.read(), now.get(), intl));
    view! {
        <dl class="clues">
            <For each=details key=Clone::clone let((label, value))><dt>{label}</dt><dd dir="auto">{value}</dd></For>
        </dl>
        <p>{say(move |text| text.messages(|it, intl| it.forecast(&session.read(), now.get(), intl)).join(" "))}</p>
    }
    .into_any()
}

/// Left out while it has no value.
#[component]
fn Fact(label: Signal<String>, value: Signal<String>, #[prop(optional)] set_as: SetAs) -> impl IntoView {
    let set = move || match set_as {
        SetAs::OurWords => value.into_any(),
        SetAs::Name => view! { <Name text=value /> }.into_any(),
        SetAs::Id => view! { <Code text=value /> }.into_any(),
    };
    view! { <Show when=move || !value.read().is_empty()><dt>{label}</dt><dd>{set()}</dd></Show> }.into_any()
}
