//! What `prune` tells a person. Translated words end a line, since their width on a terminal varies.

use indicatif::HumanBytes;
use runvitals_i18n::{Formats, Messages};
use runvitals_retention::api::{
    BudgetShortfall, DirectoryUsage, FileKind, FileTotal, LargeFile, MaintenanceConfig, PlannedFile,
    PruneSummary, RemovalCause, SkipReason, StorageError, StorageErrorCode,
};
use runvitals_retention::prune::rules::RetentionRules;
use runvitals_status::time::Millis;

use super::DirectoryResult;
use crate::errors::describe;
use crate::terminal::{spelled_out, text};

/// Empty for a directory that could not be measured.
pub fn directory(result: &DirectoryResult, is_applied: bool, messages: &Messages) -> String {
    let DirectoryResult { summary, files, .. } = result;
    let DirectoryUsage { path, agents, usage, largest, error: None, .. } = &summary.directory else {
        return String::new();
    };
    let agents = agents.join(", ");
    let mut lines = vec![if agents.is_empty() { path.clone() } else { format!("{agents}: {path}") }];
    let kinds = usage.iter().map(|(&kind, &total)| (kind_name(kind), total));
    let total = (text("pruning-total", &[]), usage.values().sum());
    lines.extend(kinds.chain([total]).map(|(name, FileTotal { files, bytes })| match files {
        // Free pages have no file of their own.
        0 => row(bytes, &[&name]),
        _ => row(bytes, &[&name, &messages.counted("pruning-files", files, messages)]),
    }));
    if !largest.is_empty() {
        lines.push(text("storage-largest", &[]));
        lines.extend(
            largest.iter().map(|LargeFile { name, kind, bytes }| row(*bytes, &[name, &kind_name(*kind)])),
        );
    }
    if !files.is_empty() {
        lines.push(if is_applied { text("pruning-removed", &[]) } else { text("prune-files", &[]) });
        lines.extend(files.iter().map(file));
    }
    lines.extend(kept_lines(result, messages));
    let name = if agents.is_empty() { path } else { &agents };
    lines.extend(summary.shortfall.iter().flat_map(|it| shortfall(it, name)));
    safe(lines) + "\n"
}

/// Empty if the whole plan was carried out.
pub fn kept(result: &DirectoryResult, messages: &Messages) -> String {
    safe(kept_lines(result, messages))
}

fn kept_lines(DirectoryResult { changed, .. }: &DirectoryResult, messages: &Messages) -> Vec<String> {
    let heading = changed.first().map(|_| messages.counted("prune-kept-changed", changed.len(), messages));
    heading.into_iter().chain(changed.iter().map(file)).collect()
}

fn file(PlannedFile { name, cause, bytes, .. }: &PlannedFile) -> String {
    let cause = match cause {
        RemovalCause::Age => text("pruning-too-old", &[]),
        RemovalCause::Budget => text("pruning-over-budget", &[]),
    };
    row(*bytes, &[name, &cause])
}

fn shortfall(shortfall: &BudgetShortfall, name: &str) -> Vec<String> {
    let (budget, mark) = (size(shortfall.max_bytes), size(shortfall.high_water));
    let values = [("name", name), ("budget", &budget), ("mark", &mark)];
    let heading = match shortfall.can_meet_budget() {
        true => text("prune-stops-at-budget", &values),
        false => text("prune-out-of-reach", &values),
    };
    let mut holders: Vec<_> = shortfall.held_by.iter().collect();
    holders.sort_by_key(|(_, total)| std::cmp::Reverse(total.bytes));
    let holders = holders.into_iter().map(|(&kind, total)| row(total.bytes, &[&kind_name(kind)]));
    [heading].into_iter().chain(holders).collect()
}

pub fn question(planned: &[DirectoryResult], now: Millis, messages: &Messages) -> String {
    let files = || planned.iter().flat_map(|result| &result.files);
    let freed = size(files().map(|file| file.bytes).sum());
    let youngest = files().map(|file| now - file.archived_at).min().unwrap_or_default();
    let only_copies = files().filter(|file| file.reason.is_archive() && !file.in_database).count();
    let mut lines = vec![
        messages.counted_with("prune-would-free", files().count(), &[("size", &freed)], messages),
        text("pruning-newest", &[("ago", &messages.ago(youngest))]),
    ];
    lines.extend((only_copies > 0).then(|| messages.counted("pruning-lost", only_copies, messages)));
    lines.push(messages.counted("prune-ask", files().count(), messages));
    safe(lines)
}

/// `config` is given if the thresholds were looked for in it.
pub fn conclusion(
    results: &[DirectoryResult],
    done: &PruneSummary,
    rules: &RetentionRules,
    config: Option<&MaintenanceConfig>,
    is_applied: bool,
    messages: &Messages,
) -> String {
    if rules.is_empty() {
        let unused =
            config.filter(|it| it.only_warns).map(|it| text("pruning-only-warns", &[("path", &it.path)]));
        return safe(unused.into_iter().chain([text("pruning-no-thresholds", &[])]));
    }
    let mut lines = config.map(thresholds).unwrap_or_default();
    let FileTotal { files, bytes } = done.removed;
    let freed = [("size", &*size(bytes))];
    lines.extend(match (files, is_applied) {
        (0, true) => vec![text("pruning-declined", &[])],
        (0, false) => vec![text("prune-nothing", &[])],
        (_, true) => vec![messages.counted_with("prune-freed", files, &freed, messages)],
        (_, false) => {
            vec![
                messages.counted_with("prune-would-free", files, &freed, messages),
                text("pruning-dry-run", &[]),
            ]
        }
    });
    if done.in_database > 0 {
        lines.push(messages.counted("prune-in-database", done.in_database, messages));
    }
    if done.vanished > 0 {
        lines.push(text("pruning-vanished", &[("files", &messages.number(done.vanished))]));
    }
    let mut kinds = results.iter().flat_map(|result| result.summary.directory.usage.keys());
    if kinds.any(|&kind| kind.is_leftover() && rules.age(kind).is_none()) {
        lines.push(text("pruning-leftovers", &[]));
    }
    safe(lines)
}

fn thresholds(
    MaintenanceConfig { path, settings, is_for_json_store, .. }: &MaintenanceConfig,
) -> Vec<String> {
    let from = text("pruning-thresholds", &[("path", path), ("settings", &settings.join(", "))]);
    [from].into_iter().chain(is_for_json_store.then(|| text("pruning-old-release", &[]))).collect()
}

pub fn hold(directory: &DirectoryUsage) -> Option<String> {
    let path = [("path", &*directory.path)];
    Some(match directory.hold? {
        SkipReason::Linked => text("pruning-linked", &path),
        SkipReason::OtherState => text("pruning-other-state", &path),
    })
}

pub fn failure(StorageError { code, path, detail, cause }: &StorageError) -> String {
    let cause = cause.as_ref().map_or_else(|| detail.clone(), |cause| describe(&**cause));
    let skipped = |what: String| {
        text("pruning-skipped", &[("error", &format!("{what}: {}", cause.trim_end_matches(['.', '。'])))])
    };
    match code {
        StorageErrorCode::Config => skipped(text("error-config", &[("path", path)])),
        StorageErrorCode::Listing | StorageErrorCode::Store => {
            skipped(text("error-cannot-read", &[("name", path)]))
        }
        StorageErrorCode::Replaced => text("pruning-replaced", &[("path", path)]),
        StorageErrorCode::Removal => format!("{}: {cause}", text("pruning-cannot-remove", &[("path", path)])),
    }
}

fn kind_name(kind: FileKind) -> String {
    text(kind.message_id(), &[])
}

fn row(bytes: u64, words: &[&str]) -> String {
    format!("{:>12}  {}", size(bytes), words.join(" · "))
}

fn size(bytes: u64) -> String {
    HumanBytes(bytes).to_string()
}

fn safe(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| spelled_out(&line)).collect::<Vec<_>>().join("\n")
}
