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
storage-held = Nothing is removed here, because the directory lies behind a link or belongs to another OpenClaw. To prune it, name it to runvitals prune.
storage-usage = Usage by agent and kind
kind-deleted = Archives of deleted sessions
kind-reset = Archives of reset sessions
kind-bak = Backups
kind-unpublished = Archives being written
kind-transcripts = Live transcripts
kind-store = Session store
kind-database = Database
kind-cold = Cold history
kind-prompts = Saved prompts
kind-leftovers = Migration leftovers
kind-other = Other files

prune-title = Remove old archives
# 30d and 2gb must stay as they are: they are what the operator types.
prune-intro = Type ages such as 30d and sizes such as 2gb to see what they would free. A blank field sets no limit.
prune-deleted = Deleted sessions older than
prune-reset = Reset sessions older than
prune-max-bytes = Disk budget for each agent
prune-high-water = When over budget, shrink to
prune-not-an-age = Write an age such as 30d or 12h.
prune-ambiguous-unit = M could mean months or minutes. Use d for days, or m for minutes.
prune-not-a-size = Write a size such as 500mb or 2gb.
prune-zero-size = The size must be more than zero.
prune-nothing = Nothing would be removed.
prune-frees =
    { $count ->
        [one] Removing { $n } archive would free { $size }.
       *[other] Removing { $n } archives would free { $size }.
    }
prune-in-database =
    { $count ->
        [one] OpenClaw’s database keeps its own copy of { $n } of these conversations, which this does not erase.
       *[other] OpenClaw’s database keeps its own copies of { $n } of these conversations, which this does not erase.
    }
# $name is an agent's. A list of kinds with their sizes follows.
prune-shortfall = Removing archives cannot shrink { $name } to { $size }. The rest is held by:
prune-files = Files to remove
# Both are numbers.
prune-files-shown = Showing the first { $shown } of { $total }.
prune-apply = Remove these archives
prune-confirm-title =
    { $count ->
        [one] Remove { $n } archive?
       *[other] Remove { $n } archives?
    }
prune-confirm-effect = Only the files of this preview are removed. Unless the database has a copy, their conversations are lost for good.
prune-applying = Removing…
prune-plan-gone = The preview was out of date, so nothing was removed. Check the new one.
prune-removed =
    { $count ->
        [one] Removed { $n } archive and freed { $size }.
       *[other] Removed { $n } archives and freed { $size }.
    }
prune-kept =
    { $count ->
        [one] { $n } file had changed since the preview, and was kept.
       *[other] { $n } files had changed since the preview, and were kept.
    }
prune-failures = These could not be removed:
