//! What `prune` tells a person.

use indicatif::HumanBytes;
use runvitals_retention::Policy;
use runvitals_retention::api::{
    Applied, Cause, Configured, Directory, Failure, FailureCode, File, Hold, Kind, Shortfall, Tally,
};

use super::Swept;
use crate::terminal::spelled_out;

pub fn directory(Swept { summary, files, changed }: &Swept, is_applied: bool) -> String {
    let Directory { path, agents, usage, .. } = &summary.directory;
    let mut lines =
        vec![if agents.is_empty() { path.clone() } else { format!("{}: {path}", agents.join(", ")) }];
    let kinds = usage.iter().map(|(&kind, &tally)| (kind_name(kind), tally));
    lines.extend(kinds.chain([("total", usage.values().sum())]).map(|(name, Tally { files, bytes })| {
        format!("  {name:<22}{:>12}  {}", HumanBytes(bytes).to_string(), counted(files, "file"))
    }));
    if !files.is_empty() {
        lines.push(if is_applied { "Removed:" } else { "Would remove:" }.to_owned());
        lines.extend(files.iter().map(file));
    }
    if !changed.is_empty() {
        lines.push("Kept, because they changed after the listing:".to_owned());
        lines.extend(changed.iter().map(file));
    }
    lines.extend(summary.shortfall.as_ref().map(shortfall));
    safe(lines) + "\n"
}

fn file(File { name, reason, cause, bytes, .. }: &File) -> String {
    let cause = match cause {
        Cause::Age => "too old",
        Cause::Budget => "over budget",
    };
    format!("  {:<9}{cause:<12}{:>12}  {name}", reason.id(), HumanBytes(*bytes).to_string())
}

fn shortfall(Shortfall { high_water, remaining, held_by }: &Shortfall) -> String {
    let mut holders: Vec<_> = held_by.iter().collect();
    holders.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.bytes));
    let holders: Vec<_> = holders
        .iter()
        .map(|&(&kind, tally)| format!("{} {}", kind_name(kind), HumanBytes(tally.bytes)))
        .collect();
    format!(
        "Archives alone cannot reach the budget's high-water mark of {}. Without them {} remain: {}.",
        HumanBytes(*high_water),
        HumanBytes(*remaining),
        holders.join(", ")
    )
}

/// `config` is given if the thresholds were looked for in it.
pub fn conclusion(done: &Applied, policy: &Policy, config: Option<&Configured>, is_applied: bool) -> String {
    if policy.is_empty() {
        let cause = match config.filter(|config| config.only_warns) {
            Some(config) => format!("session.maintenance.mode is \"warn\" in {}", config.path),
            None => "No threshold is set".to_owned(),
        };
        return safe([format!("{cause}, so nothing is planned. Give --deleted, --reset or --max-bytes.")]);
    }
    let amount = format!("{} ({})", counted(done.removed.files, "archive"), HumanBytes(done.removed.bytes));
    let mut lines = Vec::from_iter(config.map(thresholds));
    lines.push(match done.removed.files {
        _ if is_applied => format!("Removed {amount}."),
        0 => "Nothing to remove.".to_owned(),
        _ => format!("Would remove {amount}. This was a dry run; add --apply to remove them."),
    });
    if done.vanished > 0 {
        lines.push(format!("{} had already gone.", counted(done.vanished, "archive")));
    }
    if done.in_database > 0 {
        lines.push(format!(
            "OpenClaw's database still holds a copy of {}. Removing an archive file does not erase that copy.",
            counted(done.in_database, "conversation")
        ));
    }
    safe(lines)
}

fn thresholds(Configured { path, thresholds, .. }: &Configured) -> String {
    let settings = [
        ("resetArchiveRetention", &thresholds.reset),
        ("maxDiskBytes", &thresholds.max_bytes),
        ("highWaterBytes", &thresholds.high_water),
    ];
    let set =
        settings.iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key} {value}"));
    format!("Thresholds from {path}: {}.", set.collect::<Vec<_>>().join(", "))
}

pub fn hold(directory: &Directory) -> Option<String> {
    let cause = match directory.hold? {
        Hold::Linked => "is reached through a link",
        Hold::OtherState => "is in another OpenClaw's state directory",
    };
    Some(format!("note: {} {cause}, so it is left alone. To prune it, give it as DIR.", directory.path))
}

pub fn failure(Failure { code, path, detail }: &Failure) -> String {
    let (action, effect) = match code {
        FailureCode::Config => ("use OpenClaw's config", "; nothing that depends on it is pruned"),
        FailureCode::Listing | FailureCode::Store => ("read", "; its sessions directory is not pruned"),
        FailureCode::Replaced => ("prune", ""),
        FailureCode::Removal => ("remove", ""),
    };
    format!("error: cannot {action} {path}: {detail}{effect}")
}

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Deleted => "deleted archives",
        Kind::Reset => "reset archives",
        Kind::Bak => "bak archives",
        Kind::Unpublished => "unpublished archives",
        Kind::Transcripts => "transcripts",
        Kind::Store => "session store",
        Kind::Database => "database",
        Kind::Cold => "cold transcripts",
        Kind::Prompts => "prompt blobs",
        Kind::Leftovers => "migration leftovers",
        Kind::Other => "other files",
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn safe(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| spelled_out(&line)).collect::<Vec<_>>().join("\n")
}
