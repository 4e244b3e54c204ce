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
confirm-send-effect = It starts a run, which uses the model and may use tools. It is sent as text, never as a command.
confirm-send-label = Message
confirm-abort-title =
    { $count ->
        [one] Abort { $n } run?
       *[other] Abort { $n } runs?
    }
confirm-abort-loses = The unfinished reply is lost, and so are queued messages where the gateway can drop them. What its tools have already done is not undone.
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
confirm-recheck = Each session is read again just before, and skipped if it has changed.
confirm-unproven = The source cannot prove that nothing is running here, so a healthy run could be cut short.
confirm-left-out =
    { $count ->
        [one] { $n } selected session is left out: this action does not suit it, or the batch is full.
       *[other] { $n } selected sessions are left out: this action does not suit them, or the batch is full.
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
ending-came-alive = Skipped: a run has started since.
ending-replaced = Skipped: the session has been replaced since.
ending-gone = Skipped: it is no longer there.
ending-run-ended = Skipped: that run has already ended.
ending-would-disable-jobs = Skipped: it would stop a scheduled job.
ending-would-remove-worktree = Skipped: it would remove a git worktree.
ending-unavailable = The gateway cannot show this conversation now. That does not mean that it is empty.
ending-not-allowed = Refused: this console is not allowed to do that.
ending-refused = The gateway refused.
ending-not-sent = Not sent, so nothing has changed.
ending-unanswered = No answer came, so it may or may not have happened. It will not be sent again.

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
