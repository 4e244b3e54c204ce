### The Storage view. An archive is the file that OpenClaw keeps of a conversation after its session is deleted or reset.
### $count chooses the plural form, and $n is the same number formatted for display. $size is a size such as "2 GB".

storage-total = Sessions take { $size } on disk
# $time is a date with its time.
storage-listed = Listed on { $time }.
storage-rescan = List again
storage-loading = Listing the directories…
storage-none = There is no OpenClaw directory to measure. Start runvitals on the gateway’s machine, with no SOURCE or with its state directory.
storage-unanswered = runvitals did not answer. List again to see how things stand.
storage-failed = Nothing here can be measured or removed until this is fixed:
storage-held = Nothing is removed here, because the directory lies behind a symbolic link or belongs to another OpenClaw. To prune it, name it to runvitals prune.
storage-usage = Usage by agent and kind
storage-largest = Largest files
kind-deleted = Archives of deleted sessions
kind-reset = Archives of reset sessions
kind-bak = Backups
# What a transcript held before OpenClaw repaired it.
kind-repair-copy = Repair copies
kind-temporary = Temporary files
kind-unpublished = Archives being written
kind-transcripts = Live transcripts
kind-unused-transcripts = Transcripts that no session uses
# Copies of a conversation from before it was compacted.
kind-checkpoints = Checkpoints
kind-store = Session store
kind-database = Database
kind-free-pages = Free space in the database
kind-cold = Cold history
kind-prompts = Saved prompts
kind-migration-backups = Migration backups
kind-other = Other files

prune-heading = Remove old files
prune-bad-config = The fields are not filled in from OpenClaw’s config, because it has an error:
# 30d and 2gb must stay as they are: they are what the operator types.
prune-intro = Type ages such as 30d and sizes such as 2gb to see what they would free. A blank field sets no limit.
# Labels of fields, not commands.
prune-deleted = Deleted sessions older than
prune-reset = Reset sessions older than
prune-leftovers = Repair copies and temporary files older than
prune-max-bytes = Disk budget for each agent
prune-high-water = When over budget, shrink to
prune-not-an-age = Write an age such as 30d or 12h.
# m, 180d and 6min must stay as they are.
prune-months-or-minutes = m could mean months or minutes. Write days as 180d, or minutes as 6min.
prune-not-a-size = Write a size such as 500mb or 2gb.
prune-no-size-unit = Add a unit, as in 500mb.
prune-zero-size = The size must be more than zero.
prune-nothing = Nothing would be removed.
prune-would-free =
    { $count ->
        [one] Removing { $n } file would free { $size }.
       *[other] Removing { $n } files would free { $size }.
    }
prune-in-database =
    { $count ->
        [one] OpenClaw’s database keeps its own copy of { $n } of these conversations, which this does not erase.
       *[other] OpenClaw’s database keeps its own copies of { $n } of these conversations, which this does not erase.
    }
# $name is an agent's. $budget and $mark are sizes. A list of kinds with their sizes follows.
prune-out-of-reach = For the agent { $name }, removing archives cannot meet the budget of { $budget }, so the budget removes none. The space is held by:
prune-stops-at-budget = For the agent { $name }, removing archives cannot get down to { $mark }, so it stops at the budget of { $budget }. The rest is held by:
prune-files = Files to remove
# Both are numbers.
prune-files-shown = Showing the first { $shown } of { $total }.
prune-show-more = Show more
prune-remove = Remove these files
prune-ask =
    { $count ->
        [one] Remove { $n } file?
       *[other] Remove { $n } files?
    }
prune-confirm-effect = Only the files of this preview are removed. Unless the database has a copy, their conversations are lost for good.
prune-applying = Removing…
prune-plan-gone = The preview was out of date, so nothing was removed. Check the new one.
prune-freed =
    { $count ->
        [one] Removed { $n } file and freed { $size }.
       *[other] Removed { $n } files and freed { $size }.
    }
prune-kept-changed =
    { $count ->
        [one] { $n } file was kept, because it or its directory had changed since the preview.
       *[other] { $n } files were kept, because they or their directory had changed since the preview.
    }
prune-failures = These could not be removed:
