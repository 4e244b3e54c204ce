//! The files of a preview, each with its agent. The first few come with it, and the rest on request.

use runvitals_retention::api::{FILES_PATH, FilesRequest, PlannedFile, PrunePreview};

use super::StorageState;
use crate::reactive::*;
use crate::text::{say, t};
use crate::views::controls::{button, code, name, paragraph, stack};
use crate::views::flow::{redrawn, when};

pub fn list(preview: &PrunePreview, state: StorageState) -> AnyView {
    let (files, total) = (RwSignal::new(preview.files.clone()), preview.total.files);
    let plan_id = StoredValue::new(preview.plan_id.clone());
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
    let more = move || {
        let cut = say(move |text| {
            let (shown, total) = (text.number(files.read().len()), text.number(total));
            text.with("prune-files-shown", &[("shown", &shown), ("total", &total)])
        });
        stack("inline", [paragraph("help", cut), button(t("prune-show-more"), "small", show_more)])
    };
    view! {
        <ul class="targets planned" tabindex="0" aria-label=t("prune-files")>
            {redrawn(move || files.read().iter().map(row).collect_view().into_any())}
        </ul>
        {when(move || files.read().len() < total, more)}
    }
    .into_any()
}

fn row(file: &PlannedFile) -> AnyView {
    let PlannedFile { archived_at, bytes, .. } = *file;
    let facts = say(move |text| format!("{} · {}", text.time(archived_at), text.bytes(bytes)));
    view! {
        <li title=file.directory.clone()>
            <span><b>{name(file.agents.join(", "))}</b>" "{code(file.name.clone())}</span>
            {paragraph("", facts)}
        </li>
    }
    .into_any()
}
