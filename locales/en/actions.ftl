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
confirm-abort-effect = The unfinished reply is lost. What its tools have already done is not undone.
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
confirm-archive-effect = Nothing is deleted, but runvitals no longer watches an archived session. OpenClaw can restore it.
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
# Both are numbers.
batch-progress = { $done } of { $total }
batch-stop = Stop

## How an action ended

ending-done = Done
ending-came-alive = Skipped: a run has started since.
ending-replaced = Skipped: the session has been replaced since.
ending-gone = Skipped: it is no longer there.
ending-run-ended = Skipped: that run has already ended.
ending-not-allowed = Refused: this console is not allowed to do that.
ending-refused = The gateway refused.
ending-not-sent = Not sent, so nothing has changed.
ending-unanswered = No answer came, so it may or may not have happened. It will not be sent again.

## Waiting for a person

requests-title = Waiting for you
request-command = Run this command?
request-plugin = A plugin asks for approval
request-question = The agent has a question
# $duration is a length such as "12 minutes".
request-time-left = Time left: { $duration }
request-expired = Its time has run out
request-own-answer = Your own answer
request-secret = It asks for a secret, so answer it in OpenClaw.
request-incomplete = Answer every question first.
