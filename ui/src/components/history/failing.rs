//! The jobs or sessions that fail most.

use std::sync::Arc;

use leptos::prelude::*;
use runvitals_protocol::history::past::{FailureCount, HistoryView};
use runvitals_status::finding::{Subject, SubjectType};

use super::opening::Opens;
use crate::components::controls::Name;
use crate::state::text::{say, t};

#[component]
pub(super) fn Failing(
    view: Memo<Arc<HistoryView>>,
    title: &'static str,
    counts: fn(&HistoryView) -> &Vec<FailureCount>,
) -> impl IntoView {
    let counts = Memo::new(move |_| counts(&view.read()).clone());
    let line = move |FailureCount { subject, count }| {
        let Subject { r#type, id, label, agent_id, source } = subject;
        let (source, has_several) = (source.unwrap_or_default(), view.read_untracked().has_several_sources);
        let (key, job_id) = if r#type == SubjectType::Job { (None, Some(id)) } else { (Some(id), None) };
        let named_source = has_several.then(|| source.clone());
        view! {
            <li>
                <Opens source key job_id agent_id><Name text=label.clone() /></Opens>
                {named_source.map(|text| view! { <span class="help"><Name text /></span> })}
                <b>{say(move |text| text.counted("history-failures", count))}</b>
            </li>
        }
    };
    view! {
        <Show when=move || !counts.read().is_empty()>
            <section data-failing=title>
                <h2>{t(title)}</h2>
                <ul class="card">
                    <For each=move || counts.get() key=|it| serde_json::to_string(it).ok() children=line />
                </ul>
            </section>
        </Show>
    }
    .into_any()
}
