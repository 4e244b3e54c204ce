### `runvitals prune`, which also uses the messages of storage.ftl.
### $count chooses the plural form, and $n is the same number formatted for display.

# Beside a spinner. A number of files follows.
pruning-measuring = Measuring { $path }
pruning-removing = Removing files from { $path }
pruning-total = Total
pruning-files =
    { $count ->
        [one] { $n } file
       *[other] { $n } files
    }
# The heading of a list of files.
pruning-removed = Removed
# Why a file is removed.
pruning-too-old = too old
pruning-over-budget = over budget
# $ago is such as "3 days ago".
pruning-newest = The newest is from { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } conversation will be lost for good.
       *[other] { $n } conversations will be lost for good.
    }
pruning-declined = Nothing was removed.
pruning-dry-run = This was a dry run. Add --apply to remove them.
pruning-no-sessions = { $path } holds no sessions.
pruning-no-thresholds = No threshold is set, so nothing would be removed. Give --deleted, --reset, --leftovers or --max-bytes.
pruning-only-warns = The thresholds in { $path } are not used, because session.maintenance.mode is "warn".
# $settings is a list.
pruning-thresholds = Thresholds from { $path }: { $settings }.
pruning-old-release = On this OpenClaw release, archives of deleted sessions follow pruneAfter.
pruning-leftovers = To remove old repair copies and temporary files, give --leftovers 7d.
# A number of files.
pruning-vanished = Files that had already gone: { $files }.

## Errors and notes, which are joined with colons as in terminal-errors.ftl. Keep DIR as it is.

pruning-linked = { $path } is reached through a link, so it is left alone. To prune it, give it as DIR.
pruning-other-state = { $path } is in another OpenClaw’s state directory, so it is left alone. To prune it, give it as DIR.
pruning-skipped = { $error }. Nothing that depends on it is pruned.
pruning-replaced = { $path } is no longer the directory that was listed, so nothing in it is removed
pruning-cannot-remove = cannot remove { $path }
pruning-cannot-ask = cannot ask before removing. Add --yes to skip the question
pruning-future = --now is in the future, so --apply would remove files that are not old enough yet. Leave one of them out
pruning-cold = it holds cold transcripts, which can be the only copy of a live session’s history
pruning-relative-store = session.store is relative, so it depends on where the gateway was started
pruning-zero-age = it must be more than zero, or `false`
