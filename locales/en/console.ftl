### The console's frame, overview, settings and connect form.
### $count chooses the plural form, and $n is the same number formatted for display.

# Stands in for the console after a crash.
not-running = runvitals has stopped. Reload the page to try again.
# The tab's title. It starts with the count, since a tab shows only its first few letters.
title-attention = ({ $n }) runvitals
# The same, while a source cannot be reached, so that there may be more.
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Close
cancel = Cancel
tabs-label = Views
tab-overview = Overview
tab-sessions = Sessions
# Tasks that OpenClaw runs on a schedule.
tab-jobs = Jobs
tab-storage = Storage

link-connecting = Connecting
link-loading = Loading
link-live = Live
link-old = Not updating
link-down = Disconnected
link-on-disk = On disk
link-saved = Saved file
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Updated { $ago }
source-sign-out = Sign out

notice-demo-title = Demo: these sessions are made up
notice-demo = To see your own, run runvitals where OpenClaw is set up, or give it your gateway’s address:
notice-saved = This is a saved listing, made { $ago }. It shows how things stood then.
notice-saved-undated = This file has no date, so its statuses are worked out as of now. If it is old, a run that was healthy then can look Stale.
notice-fallback = The gateway is down, so these sessions were read from its state directory, { $name }.
notice-frozen = This is out of date. The last update was { $ago }.
notice-retry = Trying again in { $duration }.
notice-retrying = Trying again now.
# Shown in the page and in the terminal.
opening-code-used = The one-time link that opens the browser was already used. If that was not you, someone else on this machine may have access. Run “runvitals access revoke owner”, then start runvitals again with --no-open.
copy = Copy
copied = Copied

outlook-set-aside =
    { $count ->
        [one] { $n } finding is acknowledged or snoozed
       *[other] { $n } findings are acknowledged or snoozed
    }
outlook-all-clear = All clear
outlook-nothing-found-then = Nothing in this file needs attention
outlook-cannot-tell = Cannot tell whether all is well
outlook-loading = Reading sessions…
coverage-whole =
    { $count ->
        [one] { $n } session checked.
       *[other] All { $n } sessions checked.
    }
coverage-partial =
    { $count ->
        [one] { $n } session checked. There may be more.
       *[other] { $n } sessions checked. There may be more.
    }
coverage-unknown =
    { $count ->
        [one] { $n } has a status that runvitals does not know.
       *[other] { $n } have a status that runvitals does not know.
    }
coverage-empty = There are no sessions.

# A finding is one thing that needs a person. The name of the list of them, for screen readers.
findings-label = Findings
findings-show = Show findings
finding-open = Open session
finding-copy = Copy command
# Unfolds the findings that have the same cause as the one above it. The count includes that one.
finding-similar =
    { $count ->
        [one] { $n } session has this problem
       *[other] { $n } sessions have this problem
    }
# Unfolds the findings that the one above it has caused.
finding-follow =
    { $count ->
        [one] { $n } finding follows from this
       *[other] { $n } findings follow from this
    }
# Both stand above the list when a link, such as an alert's, names a finding that is not in it.
finding-link-ended = The problem that this link points to has ended.
finding-link-unlisted = The problem that this link points to is not listed, but runvitals cannot tell whether it has ended.
# Under a list that is cut short. $n is how many are not shown yet.
show-more = Show more ({ $n })

running-title = Running now
# $tool is the name of the tool that an agent is using.
running-tool = Using { $tool }

jobs-none = No jobs are scheduled.
jobs-unknown = The jobs could not be read from this source.
job-name = Job
job-last-run = Last run
job-next-run = Next run
job-outcome-ok = Succeeded
job-outcome-error = Failed
job-outcome-skipped = Skipped
job-outcome-none = None yet
# These four stand under "Next run". $duration is a length such as "5 minutes", and $ago such as "5 minutes ago".
job-due-in = In { $duration }
job-was-due = Was due { $ago }
job-off = Switched off
job-unscheduled = Not scheduled

empty-hint = They appear here as soon as an agent runs.

# $span is a length such as "24 hours".
chart-title = Last run of each session, over { $span }
# $time is a date with its time. The others are numbers.
chart-bar = From { $time }. Done: { $done }. Not finished: { $unfinished }. Blocked: { $blocked }.
chart-unfinished = Not finished

settings = Settings
settings-language = Language
settings-language-auto = Same as the browser
settings-language-failed = That language could not be loaded, so the console is in English.
settings-theme = Theme
settings-theme-auto = Same as the system
settings-theme-light = Light
settings-theme-dark = Dark
settings-utc = Show times in UTC
settings-notify = Notify me of new findings
settings-notify-denied = The browser does not allow notifications from this page.
# $status is a badge's name.
notification-title = { $status }: { $name }

keys-title = Keyboard shortcuts
keys-search = Search
keys-move = Next or previous row
keys-ends = First or last row
keys-open = Open the details, or unfold a group
keys-check = Select the row
keys-close = Close the details, or clear the selection
keys-help = Show this list

connect-title = Connect to your OpenClaw gateway
connect-intro = This page talks straight to the gateway. Unless you allow actions, it asks only to read.
connect-url = Gateway address
connect-secret = Token or password
connect-secret-help = It goes only to this gateway and is not stored. This browser keeps at most a read-only device token.
connect-grace = Grace, in seconds
connect-grace-help = How long a running session may lack a live run before it is called Stale.
connect-actions = Allow actions
connect-actions-help = Asks for admin access, to see approvals and to act on sessions. It lasts until you reload the page.
connect-submit = Connect
connect-url-malformed = That is not a gateway address. It should look like ws://127.0.0.1:18789.
connect-url-has-credentials = Take the user name and password out of the address, and enter the secret below.
connect-url-exposed = That would send the secret over the internet unencrypted. Use wss://, or the gateway’s private address.
