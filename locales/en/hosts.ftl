### NanoClaw sessions, and several sources at once.
### NanoClaw's host is the program that starts and stops a container for each session. It checks them once a minute.
### A container claims a message when it begins work on it, and its heartbeat is its latest sign of life.
### $ago is a phrase such as "5 minutes ago". $limit and $duration are lengths such as "5 minutes".
### $count chooses the plural form, and $n is the same number formatted for display.

facet-starting = Starting

## Why a NanoClaw session has its status

reason-wake-grace = Its container has just started, and has not yet picked up the unfinished message.
reason-claim-live = Its container is working on a message.
reason-claim-stuck = Its container took a message { $ago }, and has shown no sign of life since.
reason-silent-too-long = Its container has shown no sign of life for more than { $limit }.
reason-claim-orphaned = A message is marked as in progress, but no container is known to be running.
reason-in-tool = Its container is inside a tool call that began { $ago }.
reason-tool-overdue = A tool call began { $ago }, and has outlasted its limit of { $limit }.
reason-later-turn = Its container took a message { $ago }, and seems to be working on it.
reason-turn-hung = Its container took a message { $ago }, and the model has not responded since.
reason-turn-lost = Its container stopped in the middle of a turn, so that message is probably lost.
reason-retry-pending = A message is waiting to be tried again.
reason-turn-error = Its last turn ended with an error in place of an answer.
reason-delivery-failed = The host gave up sending a reply to the chat.
reason-reply-unsent = A reply is written, but the host has not sent it.
reason-task-ended = A recurring task failed, and has no next run.
reason-message-failed = Its newest message failed.
reason-stopped-unanswered = Its container took a message { $ago }, and stopped without sending anything.
flag-unverified-turn = It may have been cut off, or may have had nothing to say.
reason-due = A message is waiting to be picked up.
reason-retries-exhausted = Its newest message failed on every retry.
reason-nothing-due = No message is due.
reason-closed = The session is closed.
reason-unreadable = Its databases could not be read.
nanoclaw-host-stopped = The NanoClaw host is not running.
nanoclaw-loop =
    { $count ->
        [one] It is in a restart loop: its container has stopped { $n } time on the same message.
       *[other] It is in a restart loop: its container has stopped { $n } times on the same message.
    }

## What the host will do next. $retry and $most are numbers, as in "retry 3 of 5".

forecast-stop-in = Without a sign of life, the host will stop it in about { $duration }.
forecast-stop-now = The host is due to stop it within a minute.
forecast-wake = The host is due to start a container within a minute.
forecast-stop-overdue = The host was due to stop it { $ago }, and has not. Check that NanoClaw is running.
forecast-wake-overdue = The host was due to start a container { $ago }, and none is at work. It is not running, or its containers fail to start.
forecast-retry-next = Retry { $retry } of { $most } comes next.
forecast-retry-in = Retry { $retry } of { $most } is due in about { $duration }.
forecast-give-up = No retries are left, so the message will fail.

## What to do about a NanoClaw finding

advice-nanoclaw-stale = The host should retry the message by itself. If nothing changes in a few minutes, check that NanoClaw is running.
advice-nanoclaw-blocked = Look for the cause in logs/nanoclaw.error.log, then send the message again. It will not be retried.
advice-nanoclaw-queued = A message has waited too long. Check that NanoClaw is running and can start containers.
advice-nanoclaw-host = Start NanoClaw. Until then no message is taken in, retried or sent.
advice-nanoclaw-hung = Stop its container, then send the message again. It will not be retried, and messages sent meanwhile are lost too.
advice-nanoclaw-turn-lost = Send the message again, since it will not be retried. Look in logs/nanoclaw.error.log for why the container stopped.
advice-nanoclaw-turn-error = Read the error in the chat and fix its cause, such as the provider’s key. Then send the message again.
advice-nanoclaw-delivery-failed = Look in logs/nanoclaw.error.log for why the channel refused it. Then ask for the reply again, since it will not be resent.
advice-nanoclaw-unsent = Check that NanoClaw is running, and restart it if it is. It sends waiting replies once it runs.
advice-nanoclaw-task-ended = Look for the cause in logs/nanoclaw.error.log, then ask the agent to schedule the task again.
advice-nanoclaw-silent = Check that the provider answers. If it does not, stop the container, and the host will retry the message.
advice-nanoclaw-unverified = Look at the chat. If the last message needed an answer, send it again.
advice-nanoclaw-question = Answer the question in the chat before it times out.
advice-nanoclaw-approval = Approve or reject the request in the chat where NanoClaw sent it.
advice-nanoclaw-loop = Look in logs/nanoclaw.error.log for why the container keeps stopping.

## The details of a NanoClaw session: labels, and their values

nanoclaw-container = Container
nanoclaw-container-running = Running
nanoclaw-container-stopped = Stopped
nanoclaw-claim = Message claimed
nanoclaw-turn = Turn or tool call began
nanoclaw-heartbeat = Last heartbeat
nanoclaw-heartbeat-none = None
nanoclaw-tool = Current tool
nanoclaw-retries = Retries
nanoclaw-retries-used = { $retry } of { $most }
nanoclaw-verdict = Host’s verdict
nanoclaw-verdict-ok = Healthy
nanoclaw-verdict-claim-stuck = Stuck on a claim
nanoclaw-verdict-silent-too-long = Silent for too long

## Why NanoClaw's data cannot be taken at face value

warning-unreadable-sessions =
    { $count ->
        [one] The databases of { $n } session are busy, missing or damaged.
       *[other] The databases of { $n } sessions are busy, missing or damaged.
    }
blind-spot-host = This version of NanoClaw does not record whether its host is running.

## Several sources. $name is a source's name.

column-source = Source
# $text is a whole title or sentence about that source.
source-about = { $name }: { $text }
source-secret-fix = Set this source’s token or password in the file given to --config, and start runvitals again.
source-certificate-fix = If it is self-signed, set this source’s tlsFingerprint in the file given to --config. On the gateway’s machine, this prints it:
