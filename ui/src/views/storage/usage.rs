//! Usage by agent and kind, as a bar for each directory.

use runvitals_retention::api::{DirectoryUsage, DiskUsage, FileKind, FileTotal, LargeFile, total_bytes};

use super::failure;
use crate::reactive::*;
use crate::text::{say, t};
use crate::views::controls::{code, name, paragraph, stack};

pub fn chart(directories: &[DirectoryUsage]) -> AnyView {
    let largest = directories.iter().map(|directory| total_bytes(&directory.usage)).max().unwrap_or(0).max(1);
    let title = view! { <h3>{t("storage-usage")}</h3> }.into_any();
    stack("card", [title].into_iter().chain(directories.iter().map(|directory| bar(directory, largest))))
}

/// It gives every figure, so a screen reader can do without the bar.
pub fn legend(usage: &DiskUsage) -> AnyView {
    let key = |(&kind, &FileTotal { bytes, .. }): (&FileKind, &FileTotal)| {
        let label = kind_label(kind);
        view! { <li data-kind=id(kind)>{label}" "<b>{say(move |text| text.bytes(bytes))}</b></li> }
    };
    view! { <ul class="legend">{usage.iter().map(key).collect_view()}</ul> }.into_any()
}

fn bar(
    DirectoryUsage { path, agents, usage, largest: files, hold, error }: &DirectoryUsage,
    largest: u64,
) -> AnyView {
    let part = |(&kind, total): (&FileKind, &FileTotal)| {
        let share = total.bytes.saturating_mul(1000) / largest;
        view! { <span data-kind=id(kind) style:inline-size=format!("{}.{}%", share / 10, share % 10) /> }
    };
    let (bytes, is_known) = (total_bytes(usage), error.is_none());
    let size = say(move |text| if is_known { text.bytes(bytes) } else { "?".to_owned() });
    let figures = match error {
        Some(error) => [paragraph("error", t("storage-failed")), failure(error)],
        None => [
            view! { <div class="meter" aria-hidden="true">{usage.iter().map(part).collect_view()}</div> }
                .into_any(),
            legend(usage),
        ],
    };
    view! {
        <div class="usage">
            <div class="inline"><b>{name(agents.join(", "))}</b>{code(path.clone())}<b>{size}</b></div>
            {figures}
            {(!files.is_empty()).then(|| largest_files(files))}
            {hold.map(|_| paragraph("help", t("storage-held")))}
        </div>
    }
    .into_any()
}

fn largest_files(files: &[LargeFile]) -> AnyView {
    let row = |&LargeFile { ref name, kind, bytes }: &LargeFile| {
        let label = kind_label(kind);
        let facts = say(move |text| format!("{} · {}", label.get(), text.bytes(bytes)));
        view! { <li>{code(name.clone())}{paragraph("", facts)}</li> }
    };
    view! {
        <details>
            <summary>{t("storage-largest")}</summary>
            <ul class="targets largest">{files.iter().map(row).collect_view()}</ul>
        </details>
    }
    .into_any()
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
