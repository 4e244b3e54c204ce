//! Usage by agent and kind, as a bar for each directory.

use leptos::prelude::*;
use runvitals_retention::api::{DirectoryUsage, DiskUsage, FileKind, FileTotal, LargeFile, total_bytes};

use super::FileError;
use crate::components::controls::{Code, Name};
use crate::state::text::{say, t};

#[component]
pub fn Usage(directories: Vec<DirectoryUsage>) -> impl IntoView {
    let most = directories.iter().map(|directory| total_bytes(&directory.usage)).max().unwrap_or(0).max(1);
    let bars = directories.into_iter().map(|directory| view! { <Bar directory most /> }).collect_view();
    view! { <div class="card"><h3>{t("storage-usage")}</h3>{bars}</div> }
}

/// It gives every figure, so a screen reader can do without the bar.
#[component]
pub fn Legend(usage: DiskUsage) -> impl IntoView {
    let key = |(kind, FileTotal { bytes, .. })| {
        view! { <li data-kind=id(kind)>{kind_label(kind)}" "<b>{say(move |text| text.bytes(bytes))}</b></li> }
    };
    view! { <ul class="legend">{usage.into_iter().map(key).collect_view()}</ul> }.into_any()
}

#[component]
fn Bar(directory: DirectoryUsage, most: u64) -> impl IntoView {
    let DirectoryUsage { path, agents, usage, largest, hold, error } = directory;
    let part = |(&kind, total): (&FileKind, &FileTotal)| {
        let share = total.bytes.saturating_mul(1000) / most;
        view! { <span data-kind=id(kind) style:inline-size=format!("{}.{}%", share / 10, share % 10) /> }
    };
    let (bytes, is_known, parts) =
        (total_bytes(&usage), error.is_none(), usage.iter().map(part).collect_view());
    let size = say(move |text| if is_known { text.bytes(bytes) } else { "?".to_owned() });
    let figures = match error {
        Some(error) => view! { <p class="error">{t("storage-failed")}</p><FileError error /> }.into_any(),
        None => view! { <div class="meter" aria-hidden="true">{parts}</div><Legend usage /> }.into_any(),
    };
    view! {
        <div class="usage">
            <div class="inline"><b><Name text=agents.join(", ") /></b><Code text=path /><b>{size}</b></div>
            {figures}
            {(!largest.is_empty()).then(|| view! { <LargestFiles files=largest /> })}
            {hold.map(|_| view! { <p class="help">{t("storage-held")}</p> })}
        </div>
    }
    .into_any()
}

#[component]
fn LargestFiles(files: Vec<LargeFile>) -> impl IntoView {
    let row = |LargeFile { name, kind, bytes }| {
        let label = kind_label(kind);
        view! { <li><Code text=name /><p>{say(move |text| format!("{} · {}", label.get(), text.bytes(bytes)))}</p></li> }
    };
    view! {
        <details>
            <summary>{t("storage-largest")}</summary>
            <ul class="targets largest">{files.into_iter().map(row).collect_view()}</ul>
        </details>
    }
}

fn kind_label(kind: FileKind) -> Signal<String> {
    say(move |text| text.of(&format!("kind-{}", id(kind))))
}

fn id(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Deleted => "deleted",
        FileKind::Reset => "reset",
        FileKind::Bak => "bak",
        FileKind::RepairCopy => "repair-copy",
        FileKind::Temporary => "temporary",
        FileKind::Unpublished => "unpublished",
        FileKind::Transcripts => "transcripts",
        FileKind::UnusedTranscripts => "unused-transcripts",
        FileKind::Checkpoints => "checkpoints",
        FileKind::Store => "store",
        FileKind::Database => "database",
        FileKind::FreePages => "free-pages",
        FileKind::Cold => "cold",
        FileKind::Prompts => "prompts",
        FileKind::MigrationBackups => "migration-backups",
        FileKind::Other => "other",
    }
}
