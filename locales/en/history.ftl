## A fault of one of runvitals' own database files. $path is a file.

database-damaged = A database of runvitals was damaged, and some of its records may be lost. The damaged file is kept as { $path }. Move or delete it to clear this notice.
database-disk-full = The disk is full, so runvitals cannot write { $path }. Free some space.
database-newer-version = { $path } was written by a newer runvitals, and is left as it is. Update runvitals.
database-unusable = runvitals cannot write { $path }.
database-in-memory = Watching and alerts go on. What is recorded meanwhile is lost if runvitals stops before this is fixed.

## The History view

tab-history = History
history-off = Nothing is recorded for the demo or a saved file.
history-unavailable = The history could not be loaded, so what is shown may be old. Trying again.
# Names the buttons that choose 24 hours, 7 days and so on.
history-span = Period
history-chart = Runs, by how they ended
# Marks the newest end of the chart.
history-now = Now
# Names the hatched bars of the chart.
chart-gap = Runs may be missing
history-begins = The record is complete only from { $time }.
history-failing-jobs = Jobs that fail most
history-failing-sessions = Sessions that fail most
history-failures =
    { $count ->
        [one] { $n } failure
       *[other] { $n } failures
    }
history-events = What happened
# $ago is like "9 hours ago".
history-new = Since you last looked, { $ago }
history-earlier = Earlier
history-nothing = No failure, finding or gap was recorded.
history-more = Show more
history-rest = There is more. The command runvitals history --json lists all of it.
# These three are said of a finding.
history-open = Still open.
history-resolved = Resolved after { $duration }.
history-acknowledged = Acknowledged by { $name }.
# Stands beside the name of an action, such as "Reset". $target is a session, a job or a channel, and $name a person.
history-action = { $target }, by { $name }
history-prune = Remove archives

## A gap is a time in which runvitals could not watch a gateway or a directory. $duration is like "8 hours".

gap = Gap
gap-down = The source could not be read for { $duration }
gap-down-still = The source has been unreadable for { $duration }
gap-stopped = runvitals was stopped for { $duration }
gap-stopped-still = runvitals has not been watching for { $duration }
gap-interrupted = runvitals or its machine was down for { $duration }
gap-filled = Runs from this time were filled in from the gateway’s logs. Findings may be missing.
gap-unfilled = Runs and findings from this time may be missing.

## Acknowledging and snoozing behind `runvitals serve`

mark-help-shared = This holds for everyone who uses this console, until the session’s next run.
mark-refused = That could not be saved, so it was undone.
