//! What `prune` tells a person.

use indicatif::{HumanBytes, HumanDuration};
use runvitals_retention::api::{
    BudgetShortfall, DirectoryUsage, FileKind, FileTotal, LargeFile, MaintenanceConfig, PlannedFile,
    PruneSummary, RemovalCause, SkipReason, StorageError, StorageErrorCode,
};
use runvitals_retention::prune::rules::RetentionRules;
use runvitals_status::time::Millis;

use super::DirectoryResult;
use crate::clock;
use crate::terminal::spelled_out;

/// Empty for a directory that could not be measured.
pub fn directory(result: &DirectoryResult, is_applied: bool) -> String {
    let DirectoryResult { summary, files, .. } = result;
    let DirectoryUsage { path, agents, usage, largest, error: None, .. } = &summary.directory else {
        return String::new();
    };
    let mut lines =
        vec![if agents.is_empty() { path.clone() } else { format!("{}: {path}", agents.join(", ")) }];
    let kinds = usage.iter().map(|(&kind, &total)| (kind_name(kind), total));
    lines.extend(kinds.chain([("total", usage.values().sum())]).map(|(name, FileTotal { files, bytes })| {
        // Free pages have no file of their own.
        let count = if files == 0 { String::new() } else { format!("  {}", counted(files, "file")) };
        format!("  {name:<22}{:>12}{count}", HumanBytes(bytes).to_string())
    }));
    if !largest.is_empty() {
        lines.push("Largest files:".to_owned());
        lines.extend(largest.iter().map(|LargeFile { name, kind, bytes }| {
            format!("  {:<22}{:>12}  {name}", kind_name(*kind), HumanBytes(*bytes).to_string())
        }));
    }
    if !files.is_empty() {
        lines.push(if is_applied { "Removed:" } else { "Would remove:" }.to_owned());
        lines.extend(files.iter().map(file));
    }
    lines.extend(kept_lines(result));
    lines.extend(summary.shortfall.as_ref().map(shortfall));
    safe(lines) + "\n"
}

/// Empty if the whole plan was carried out.
pub fn kept(result: &DirectoryResult) -> String {
    safe(kept_lines(result))
}

fn kept_lines(DirectoryResult { changed, .. }: &DirectoryResult) -> impl Iterator<Item = String> {
    let heading = changed.first().map(|_| "Kept, because they or their directory changed after the listing:");
    heading.map(str::to_owned).into_iter().chain(changed.iter().map(file))
}

fn file(PlannedFile { name, reason, cause, bytes, .. }: &PlannedFile) -> String {
    let cause = match cause {
        RemovalCause::Age => "too old",
        RemovalCause::Budget => "over budget",
    };
    let reason = kind_name(*reason).split(' ').next().unwrap_or_default();
    format!("  {reason:<10}{cause:<12}{:>12}  {name}", HumanBytes(*bytes).to_string())
}

fn shortfall(shortfall: &BudgetShortfall) -> String {
    let [max, high_water, remaining] =
        [shortfall.max_bytes, shortfall.high_water, shortfall.remaining].map(HumanBytes);
    let mut holders: Vec<_> = shortfall.held_by.iter().collect();
    holders.sort_by_key(|(_, total)| std::cmp::Reverse(total.bytes));
    let holders: Vec<_> = holders
        .iter()
        .map(|&(&kind, total)| format!("{} {}", kind_name(kind), HumanBytes(total.bytes)))
        .collect();
    let effect = if shortfall.can_meet_budget() {
        format!("the high-water mark of {high_water}, so eviction stops at the budget of {max}")
    } else {
        format!("the budget of {max}, so none is evicted")
    };
    format!("Archives alone cannot reach {effect}. Without them {remaining} remain: {}.", holders.join(", "))
}

pub fn question(planned: &[DirectoryResult], now: Millis) -> String {
    let files = || planned.iter().flat_map(|result| &result.files);
    let youngest = files().map(|file| now - file.archived_at).min().unwrap_or_default();
    let only_copies = files().filter(|file| file.reason.is_archive() && !file.in_database).count();
    let mut sentences = vec![format!("The newest is {} old.", HumanDuration(clock::length(youngest)))];
    if only_copies > 0 {
        sentences.push(format!("{} will be lost for good.", counted(only_copies, "archived conversation")));
    }
    format!("This removes {}. {}\nGo ahead?", amount(planned), sentences.join(" "))
}

/// Such as "3 archives and 1 leftover file (400 B)".
fn amount(results: &[DirectoryResult]) -> String {
    let files = || results.iter().flat_map(|result| &result.files);
    let (leftovers, archives): (Vec<_>, Vec<_>) = files().partition(|file| file.reason.is_leftover());
    let what = match (archives.len(), leftovers.len()) {
        (archives, 0) => counted(archives, "archive"),
        (0, leftovers) => counted(leftovers, "leftover file"),
        (archives, leftovers) => {
            format!("{} and {}", counted(archives, "archive"), counted(leftovers, "leftover file"))
        }
    };
    format!("{what} ({})", HumanBytes(files().map(|file| file.bytes).sum()))
}

/// `config` is given if the thresholds were looked for in it.
pub fn conclusion(
    results: &[DirectoryResult],
    done: &PruneSummary,
    rules: &RetentionRules,
    config: Option<&MaintenanceConfig>,
    is_applied: bool,
) -> String {
    if rules.is_empty() {
        let cause = match config.filter(|config| config.only_warns) {
            Some(config) => format!("session.maintenance.mode is \"warn\" in {}", config.path),
            None => "No threshold is set".to_owned(),
        };
        return safe([format!(
            "{cause}, so nothing is planned. Give --deleted, --reset, --leftovers or --max-bytes."
        )]);
    }
    let amount = amount(results);
    let mut lines = Vec::from_iter(config.map(thresholds));
    lines.push(match done.removed.files {
        _ if is_applied => format!("Removed {amount}."),
        0 => "Nothing to remove.".to_owned(),
        _ => format!("Would remove {amount}. This was a dry run; add --apply to remove them."),
    });
    let mut kinds = results.iter().flat_map(|result| result.summary.directory.usage.keys());
    if kinds.any(|&kind| kind.is_leftover() && rules.age(kind).is_none()) {
        lines.push("To remove old repair copies and temporary files, give --leftovers 7d.".to_owned());
    }
    if done.vanished > 0 {
        lines.push(format!("{} had already gone.", counted(done.vanished, "file")));
    }
    if done.in_database > 0 {
        lines.push(format!(
            "OpenClaw's database still holds a copy of {}. Removing an archive file does not erase that copy.",
            counted(done.in_database, "conversation")
        ));
    }
    safe(lines)
}

fn thresholds(MaintenanceConfig { path, settings, is_for_json_store, .. }: &MaintenanceConfig) -> String {
    let note = if *is_for_json_store {
        " On this OpenClaw release, deleted archives follow pruneAfter."
    } else {
        ""
    };
    format!("Thresholds from {path}: {}.{note}", settings.join(", "))
}

pub fn hold(directory: &DirectoryUsage) -> Option<String> {
    let cause = match directory.hold? {
        SkipReason::Linked => "is reached through a link",
        SkipReason::OtherState => "is in another OpenClaw's state directory",
    };
    Some(format!("note: {} {cause}, so it is left alone. To prune it, give it as DIR.", directory.path))
}

pub fn failure(StorageError { code, path, detail }: &StorageError) -> String {
    let (action, effect) = match code {
        StorageErrorCode::Config => ("use OpenClaw's config", "; nothing that depends on it is pruned"),
        StorageErrorCode::Listing | StorageErrorCode::Store => {
            ("read", "; its sessions directory is not pruned")
        }
        StorageErrorCode::Replaced => ("prune", ""),
        StorageErrorCode::Removal => ("remove", ""),
    };
    format!("error: cannot {action} {path}: {detail}{effect}")
}

fn kind_name(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Deleted => "deleted archives",
        FileKind::Reset => "reset archives",
        FileKind::Bak => "bak archives",
        FileKind::RepairCopy => "repair copies",
        FileKind::Temporary => "temporary files",
        FileKind::Unpublished => "unpublished archives",
        FileKind::Transcripts => "transcripts",
        FileKind::UnusedTranscripts => "unused transcripts",
        FileKind::Checkpoints => "checkpoints",
        FileKind::Store => "session store",
        FileKind::Database => "database",
        FileKind::FreePages => "database free pages",
        FileKind::Cold => "cold transcripts",
        FileKind::Prompts => "prompt blobs",
        FileKind::MigrationBackups => "migration backups",
        FileKind::Other => "other files",
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn safe(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| spelled_out(&line)).collect::<Vec<_>>().join("\n")
}
