//! The files of a preview, each with its agent. The first few come with it, and the rest on request.

use leptos::prelude::*;
use runvitals_retention::api::{FILES_PATH, FilesRequest, PlannedFile, PrunePreview};

use super::StorageState;
use crate::components::controls::{Button, Code, Name};
use crate::state::text::{say, t};

#[component]
pub fn PlannedFiles(preview: PrunePreview) -> impl IntoView {
    let (state, files, total) = (StorageState::get(), RwSignal::new(preview.files), preview.total.files);
    let plan_id = StoredValue::new(preview.plan_id);
    let show_more = move || {
        // Each press doubles the list, so that a long one takes few.
        let shown = files.read_untracked().len();
        let request = FilesRequest { plan_id: plan_id.get_value(), skip: shown, count: shown };
        let json = serde_json::to_string(&request).expect("a request serialises");
        leptos::task::spawn_local(async move {
            match state.ask::<Vec<PlannedFile>>(FILES_PATH, Some(&json)).await {
                // A second press may have asked for the same files.
                Ok(more) => _ = files.try_update(|files| (files.len() == shown).then(|| files.extend(more))),
                // Most likely another tab has replaced the listing.
                Err(_) => state.wants_fresh.set(false),
            }
        });
    };
    let cut = say(move |text| {
        text.with(
            "prune-files-shown",
            &[("shown", &text.number(files.read().len())), ("total", &text.number(total))],
        )
    });
    view! {
        <ul class="targets planned" tabindex="0" aria-label=t("prune-files")>
            <For each=move || files.get().into_iter().enumerate() key=|(nth, _)| *nth let((_nth, file))><FileRow file /></For>
        </ul>
        <Show when=move || total.saturating_sub(files.read().len()) != 0>
            <div class="inline"><p class="help">{cut}</p><Button label=t("prune-show-more") class="small" on_press=show_more /></div>
        </Show>
    }
    .into_any()
}

#[component]
fn FileRow(file: PlannedFile) -> impl IntoView {
    let PlannedFile { archived_at, bytes, directory, agents, name, .. } = file;
    view! {
        <li>
            <span title=directory translate="no"><b><Name text=agents.join(", ") /></b>" "<Code text=name /></span>
            <p>{say(move |text| format!("{} · {}", text.time(archived_at), text.bytes(bytes)))}</p>
        </li>
    }
}
