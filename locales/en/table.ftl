### The filters, the table and the detail panel.
### $count chooses the plural form, and $n is the same number formatted for display.

filters-label = Filter by status
search-label = Search sessions
search-placeholder = Search name, key, model or error
filters-more = Filter
filters-clear = Clear filters
filters-hide-attention =
    { $count ->
        [one] The filters hide { $n } session that needs attention.
       *[other] The filters hide { $n } sessions that need attention.
    }
filters-matches =
    { $count ->
        [one] { $n } session matches.
       *[other] { $n } sessions match.
    }
# $value is the name of a source, an agent, a kind or a runtime.
filter-only = Only { $value }
filter-exclude = Exclude { $value }
filter-excluded = Not { $value }
filter-remove = Remove this filter
dimension-source = Source
dimension-agent = Agent
dimension-kind = Kind
dimension-runtime = Runtime

table-label = Sessions
column-status = Status
column-session = Session
# Why a session has its badge or, for a healthy one, the length and cost of its run.
column-reason = Summary
column-model = Agent and model
column-activity = Last activity
# $duration is a length such as "5 minutes".
usage-running = Running for { $duration }
usage-ran = Ran for { $duration }
# The units in which a model counts text.
usage-tokens =
    { $count ->
        [one] { $n } token
       *[other] { $n } tokens
    }
table-no-match = No session matches the filters.
table-select-all = Select every session that matches
table-select = Select { $name }
table-group =
    { $count ->
        [one] { $n } similar session
       *[other] { $n } similar sessions
    }
selection-count =
    { $count ->
        [one] { $n } selected
       *[other] { $n } selected
    }
selection-clear = Clear selection

## Setting a finding aside

# A badge. The config hides the findings of a muted session.
session-muted = Muted
session-muted-help = The config mutes this session, so its findings are not counted.
mark-acknowledge = Acknowledge
# $duration is a length such as "1 hour".
mark-snooze = Snooze for { $duration }
mark-undo = Raise again
mark-acknowledged = Acknowledged
# $time is a date with its time.
mark-snoozed = Snoozed until { $time }
mark-help = This holds in this browser, until the session’s next run.

## The detail panel

detail-label = Session details
detail-gone = This session is not in the list. It may have been deleted or archived.
detail-next = What to do
detail-nothing-to-do = Nothing is needed.
detail-read-only =
    { $place ->
        [page] This console is read-only. To act from here, sign out and connect with actions allowed.
       *[server] This console is read-only. To act from here, start runvitals with --allow-actions.
    }
detail-stock-link = Open in OpenClaw
detail-evidence = Evidence
presence-present = Present
presence-absent = Absent
presence-unknown = Unknown
clue-live-run = A live run
clue-activity = Activity seen by runvitals
clue-subagent = A live sub-agent
clue-external = An external runtime (ACP)
clue-end = A recorded end of its run
clue-aborted = A record that its run was aborted
clue-blocked = A record that its run was blocked
clue-approval = A pending approval
clue-question = A pending question
detail-facts = Details
fact-shown = Shown status
fact-stored = Stored status
fact-none = None
fact-rule = Rule
fact-started = Run started
fact-ended = Run ended
fact-model = Model
fact-session-id = Session ID
# A chat service such as Telegram.
fact-channel = Channel
# Labels the length, tokens and cost of a run.
fact-usage = Usage
fact-error = Last error
limit-grace = Without a live run, until Stale
limit-silence = Without an event, until Silent
limit-external = External and quiet, until Unverified
detail-transitions = Changes seen
detail-no-transitions = None since this page was opened.
# Read out between the badges before a change and those after it.
detail-became = became
detail-parent = Parent
detail-children = Children
detail-messages = Recent messages
detail-no-messages = It has no messages.
role-user = User
role-assistant = Assistant
role-tool = Tool
role-other = System

# Above the table, until the server has sent every row.
rows-left-out =
    { $count ->
        [one] { $n } session has not loaded yet.
       *[other] { $n } sessions have not loaded yet.
    }
