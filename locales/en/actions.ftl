### Acting on sessions, and the requests that wait for a person.
### $count chooses the plural form, and $n is the same number formatted for display.

## Buttons. "Archive" and "Answer" are verbs.

action-messages = Load messages
action-send = Send a message
action-abort = Abort
action-reset = Reset
action-archive = Archive
action-delete = Delete
action-approve = Approve once
action-deny = Deny
action-answer = Answer

## Asking first

confirm-send-title =
    { $count ->
        [one] Send a message to { $n } session
       *[other] Send a message to { $n } sessions
    }
confirm-send-effect = The agent answers it, and may use its tools. A message such as /reset is sent as text, never as a command.
confirm-send-label = Message
confirm-abort-title =
    { $count ->
        [one] Abort { $n } run?
       *[other] Abort { $n } runs?
    }
confirm-abort-loses = The unfinished reply is lost, and messages that are waiting may be too. What the agent has already done stays done.
confirm-recover-title =
    { $count ->
        [one] Recover { $n } session?
       *[other] Recover { $n } sessions?
    }
confirm-reset-title =
    { $count ->
        [one] Reset { $n } session?
       *[other] Reset { $n } sessions?
    }
confirm-reset-effect = The agent loses the conversation so far, and starts afresh. This cannot be undone.
confirm-archive-title =
    { $count ->
        [one] Archive { $n } session?
       *[other] Archive { $n } sessions?
    }
confirm-archive-stops = An archived session takes no new work, and runvitals no longer watches it. OpenClaw can restore its conversation.
confirm-delete-title =
    { $count ->
        [one] Delete { $n } session?
       *[other] Delete { $n } sessions?
    }
confirm-delete-effect = The session and its settings are lost, and its conversation is left only as an archive file. This cannot be undone.
confirm-recheck = A session that has changed in the meantime is skipped.
confirm-unproven = Something may still be running here, and this could cut it short.
confirm-left-out =
    { $count ->
        [one] { $n } selected session is left out: this action does not apply to it, or too many are selected.
       *[other] { $n } selected sessions are left out: this action does not apply to them, or too many are selected.
    }
confirm-checking = Checking what else this would affect…
confirm-tick-to-include =
    { $count ->
        [one] { $n } session has a job or a worktree. It is left out unless you tick it below.
       *[other] { $n } sessions have a job or a worktree. Each is left out unless you tick it below.
    }
# The names of the jobs follow, if they are known.
loss-disables-jobs = Stops its scheduled jobs. Restoring the session may not switch them back on.
# The name of the git branch follows.
loss-removes-worktree = Removes its git worktree.
# Both are numbers.
batch-progress = { $done } of { $total }
batch-stop = Stop

## The totals of an action on many sessions, as in "6 deleted, 33 not sent". Each may choose by $count.

total-send = { $n } sent
total-abort = { $n } aborted
total-recover = { $n } recovered
total-reset = { $n } reset
total-archive = { $n } archived
total-delete = { $n } deleted
total-refused = { $n } refused
total-unanswered = { $n } unanswered
total-skipped = { $n } skipped
total-not-sent = { $n } not sent
# Joins two totals. $first may itself be several.
total-list = { $first }, { $next }

## How an action ended

ending-done = Done
ending-came-alive = Skipped: a run has started in the meantime.
ending-replaced = Skipped: the session has been reset or replaced in the meantime.
ending-gone = Skipped: it is no longer there.
ending-run-ended = Skipped: that run has already ended.
ending-already-running = Skipped: the job is already running.
ending-not-needed = Skipped: it has already been put right.
ending-unsuitable = Skipped: the job has changed in the meantime.
# The gateway's reason may follow each of these two.
ending-did-not-start = The gateway did not start it.
ending-not-resumed = The session was recovered, but its work did not start again.
ending-would-disable-jobs = Skipped: it would stop a scheduled job.
ending-would-remove-worktree = Skipped: it would remove a git worktree.
ending-unavailable = The gateway cannot show these messages right now.
ending-not-allowed = Refused: this console is not allowed to do that.
ending-refused = The gateway refused.
ending-not-sent = Not sent, so nothing has changed.
ending-unanswered = The gateway did not answer. Check whether it worked before you try again.

## Waiting for a person

requests-title = Waiting for you
request-command = Run this command?
# The directory where the command would run follows.
request-directory = Directory:
# "gateway", "sandbox" or "node" follows: what would run the command.
request-host = Runs on:
# The id of a paired machine follows.
request-node = Runs on node:
request-approval = Approve this?
request-question = The agent has a question
# $duration is a length such as "12 minutes".
request-time-left = Time left: { $duration }
request-expired = Its time has run out
request-own-answer = Your own answer
request-secret = It asks for a secret, so answer it in OpenClaw.
request-incomplete = Answer every question first.
