//! What happened: findings, failed runs, gaps and actions.

use std::sync::Arc;

use leptos::prelude::*;
use runvitals_i18n::EventText;
use runvitals_protocol::history::MOST_EVENTS;
use runvitals_protocol::history::past::{HistoryEvent, HistoryView};
use runvitals_status::action::PastRunOutcome;
use runvitals_status::finding::{FindingKind, SubjectType};
use runvitals_status::time::Millis;

use super::loading::{EVENTS_AT_FIRST, Loading};
use super::opening::Opens;
use crate::components::controls::{Button, Icon, Name, Quotes};
use crate::components::icon;
use crate::state::text::{Text, say, t};

#[component]
pub(super) fn Events(view: Memo<Arc<HistoryView>>, loading: Loading) -> impl IntoView {
    let Loading { most, looked_at, .. } = loading;
    let part = move |is_new: bool| {
        let belongs = move |event: &&HistoryEvent| (Some(event.changed_at()) > looked_at) == is_new;
        Memo::new(move |_| view.read().events.iter().filter(belongs).cloned().collect::<Vec<_>>())
    };
    let (new, earlier) = (part(true), part(false));
    let title = say(move |text| match looked_at {
        Some(at) => text.with("history-new", &[("ago", &text.ago((view.read().now - at).max(0)))]),
        None => text.of("history-events"),
    });
    let show_more = move || *most.write() += 2 * EVENTS_AT_FIRST;
    view! {
        <div class="events">
            <EventList view title events=new age="new" />
            <Show when=move || !earlier.read().is_empty()>
                <EventList view title=t("history-earlier") events=earlier age="earlier" />
            </Show>
            <Show when=move || view.read().has_more>
                <Show when={move || most.get() < MOST_EVENTS} fallback=|| view! { <p class="help">{t("history-rest")}</p> }>
                    <Button label=t("history-more") class="more" on_press=show_more />
                </Show>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
fn EventList(
    view: Memo<Arc<HistoryView>>,
    title: Signal<String>,
    events: Memo<Vec<HistoryEvent>>,
    age: &'static str,
) -> impl IntoView {
    let now = Memo::new(move |_| view.read().now);
    let line =
        move |event| view! { <EventLine event now has_several=view.read_untracked().has_several_sources /> };
    view! {
        <section data-events=age>
            <h2>{title}</h2>
            <ul class="card">
                <For each=move || events.get() key=|it| serde_json::to_string(it).ok() children=line />
                <Show when=move || events.read().is_empty()><li class="muted">{t("history-nothing")}</li></Show>
            </ul>
        </section>
    }
    .into_any()
}

#[component]
fn EventLine(event: HistoryEvent, now: Memo<Millis>, has_several: bool) -> impl IntoView {
    let (at, source) = (event.at(), event.source().to_owned());
    let (kind, path, key, job_id, agent_id) = match &event {
        HistoryEvent::Finding(it) => {
            let (subject, path) = (&it.finding.subject, icon::of_kind(it.finding.kind));
            let key = (subject.r#type == SubjectType::Session).then(|| subject.id.clone());
            ("finding", path, key.or(it.finding.evidence.session_key.clone()), None, subject.agent_id.clone())
        }
        HistoryEvent::FailedRun(run) => {
            let kind = if run.outcome == PastRunOutcome::Blocked {
                FindingKind::Blocked
            } else {
                FindingKind::Failed
            };
            ("run", icon::of_kind(kind), run.session_key.clone(), run.job_id.clone(), run.agent_id.clone())
        }
        HistoryEvent::Gap(_) => ("gap", icon::DASH, None, None, None),
        HistoryEvent::Action(action) => ("action", icon::ARROW, Some(action.target.clone()), None, None),
    };
    let (text, named_source) = (Text::get(), has_several.then(|| source.clone()));
    let words: Memo<EventText> =
        Memo::new(move |_| text.messages(|it, intl| it.event(&event, now.get(), intl)));
    view! {
        <li data-event=kind>
            <div class="event-heading">
                <span class="badge" data-tone=move || words.read().tone.id()><Icon path />{say(move |_| words.read().badge.clone())}</span>
                <Opens source key job_id agent_id>{say(move |_| words.read().title.clone())}</Opens>
                <span class="event-facts">
                    {named_source.map(|text| view! { <Name text /> })}
                    <span>{say(move |text| text.time(at))}</span>
                </span>
            </div>
            <p class="help">{say(move |_| words.read().sentences.join(" "))}</p>
            <Quotes texts=Signal::derive(move || Vec::from_iter(words.read().quote.clone())) />
        </li>
    }
    .into_any()
}
