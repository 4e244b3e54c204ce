### Badges, and the reason for each.
### $ago is a phrase such as "5 minutes ago". $limit is a length such as "5 minutes".

## Glossary. Keep these four apart, and use each the same way wherever it stands with a capital.
##   Stale: marked as running, while nothing is. It claims no crash.
##   Blocked: the last run is over, and gave no usable answer. It is not "banned", and it is not waiting.
##   Waiting: a person must approve or answer something. It is not "queued".
##   Failed: the last run ended in any other error.
## A session is a conversation with an agent, and a run is one turn of the agent's work in it.
## A finding is one thing that needs a person. The grace is how long a session may lack a live run.

facet-stale = Stale
facet-blocked = Blocked
facet-unknown = Unknown
facet-running = Running
facet-queued = Queued
facet-failed = Failed
facet-timeout = Timed out
facet-killed = Killed
facet-done = Done
facet-idle = Idle
facet-waiting = Waiting
facet-unverified = Unverified
facet-silent = Silent
facet-recovering = Recovering
facet-live = Live run
facet-clock-skew = Clock skew
# Stands beside a badge whose evidence falls short of proof.
confidence-probable = probably

## Why a session has its status

reason-live-run = The gateway reports a live run.
reason-live-events = Its run is sending events.
reason-live-request = Its run is waiting for a reply to a request.
reason-unfinished-run = The audit log shows a run that began and has not ended, though the gateway does not list it.
reason-live-subagent = A sub-agent is working for it.
reason-external-runtime = An ACP session may run in another process, so it is never called Stale.
reason-within-grace = Marked running, but no run is live right now. It turns Stale after { $limit } of this.
reason-stale-proven = Marked running, but the gateway confirms that nothing is. Last active { $ago }.
reason-stale-unproven = Marked running, but no live run was seen. Last active { $ago }.
reason-stale-watched = Marked running, but it has had no live run for more than { $limit }.
reason-stale-undated = Marked running, but no live run was seen.
reason-blocked-by-event = Its last run ended without a usable answer.
reason-blocked-by-audit = The audit log shows that its last run ended without a usable answer.
reason-blocked-by-error-text = Its error shows that its last run ended without a usable answer.
reason-stored-stale = The source itself reports it as stale.
reason-stored-blocked = The source reports that its last run ended without a usable answer.
reason-stored-unknown = The source says “{ $word }”, which this version of runvitals does not know.
reason-stored-queued = Its run is waiting for its turn.
reason-stored-failed = Its last run failed.
reason-stored-interrupted = Its last run was interrupted.
reason-stored-timeout = Its last run reached its time limit.
reason-stored-killed = Its last run was stopped before it finished.
reason-stored-done = Its last run finished.
reason-stored-idle = No run is recorded.

## Why Stale is only probable

doubt-idleness-unproven = This source cannot prove that a session is idle.
doubt-no-time = The source does not say when it was last active.
doubt-end-recorded = Its run recorded an end, so it may be paused for a sub-agent.

## Flags

waiting-for-approval = A command is waiting for approval.
waiting-for-question = A question is waiting for an answer.
waiting-for-goal = Its goal cannot go on without a person.
waiting-for-attention = The agent has asked for attention.
waiting-for-observer = The gateway thinks that it is waiting for a person.
waiting-for-stuck = The gateway thinks that it is stuck.
flag-unverified-external = It has shown no activity for more than { $limit }.
flag-unverified-run = That run began more than { $limit } ago.
flag-unverified-subagent = Yet every sub-agent that it lists has ended.
flag-silent = Its run has shown no progress for more than { $limit }.
flag-recovering = OpenClaw restarted, and will run it again.
flag-live = A run is live, though its status does not show that yet.
flag-clock-skew = Its times lie in the future, so a clock is wrong somewhere.

## What to do about a finding

advice-stale = Send a message to resume it, or reset it to start over. Abort does not clear it.
advice-waiting = Give it what it asks for, here or in OpenClaw.
advice-unverified = Check whether the other process or the sub-agent is still at work.
advice-hidden-run = Read its latest messages to see whether it is still at work. If it is stuck, restart the gateway: Abort does not reach this run.
advice-silent = A long tool call can be this quiet. If the run is stuck, abort it.
