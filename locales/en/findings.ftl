### Findings: the things that need a person. Each has a badge, a title, a reason and a next step.
### $name is a session's, job's, channel's, provider's or agent's own name. $limit is a length such as "5 minutes".
### $count chooses the plural form, and $n is the same number formatted for display.

## Glossary. A job is a task that OpenClaw runs on a schedule. A channel is a chat service such as Telegram.
## A provider is the company or server that runs the model. To mute a finding is to have the config hide it.

outlook-findings =
    { $count ->
        [one] { $n } thing needs attention
       *[other] { $n } things need attention
    }
findings-muted =
    { $count ->
        [one] { $n } finding is muted by the config.
       *[other] { $n } findings are muted by the config.
    }
# Follows the title of a cause. $list is such as "4 sessions, 1 job".
finding-affects = Affected: { $list }
finding-sessions =
    { $count ->
        [one] { $n } session
       *[other] { $n } sessions
    }
finding-jobs =
    { $count ->
        [one] { $n } job
       *[other] { $n } jobs
    }
finding-since = Began { $ago }

## What was checked. $list is such as "jobs, channels".

checks-done = Checked: { $list }.
checks-failed = Could not be checked in full: { $list }.
checks-not-offered = Not shown by this source: { $list }.
check-name-sessions = sessions
check-name-jobs = jobs
check-name-channels = channels
check-name-deliveries = deliveries
check-name-agents = agents
check-name-approvals = approvals
# Between the items of a list.
list-separator = { ", " }

## Badges for the kinds that are no status or flag

kind-refusing = Refusing
kind-looping = Looping
kind-overrun = Too long
kind-undelivered = Undelivered
kind-job-failing = Job failing
kind-job-stuck = Job stuck
kind-job-overdue = Job overdue
kind-job-disabled = Job switched off
kind-channel-down = Channel down
kind-provider-failing = Provider failing
kind-agent-degraded = Agent down

## Titles

finding-title-stale = { $name } is marked running, but nothing is running
finding-title-blocked = { $name } gave no usable answer
finding-title-failed = { $name } failed
finding-title-refusing = { $name } refuses every message
finding-title-waiting = { $name } is waiting for you
finding-title-request = A request is waiting for you
finding-title-unverified = { $name } may have stopped
finding-title-silent = { $name } is making no progress
finding-title-looping = { $name } is stuck in a loop
finding-title-overrun = { $name } has been running for too long
finding-title-queued = { $name } has a message that is not being picked up
finding-title-undelivered = A reply from { $name } was not delivered
finding-title-lost-replies =
    { $count ->
        [one] { $n } reply was not delivered
       *[other] { $n } replies were not delivered
    }
finding-title-job-failing = The job { $name } is failing
finding-title-job-stuck = The job { $name } is stuck
finding-title-job-overdue = The job { $name } has not started
finding-title-job-disabled = The gateway switched off the job { $name }
finding-title-channel-down = The channel { $name } is down
finding-title-provider-auth = { $name } rejected the API key
finding-title-provider-billing = { $name } reports a billing problem
finding-title-provider-rate-limit = The quota at { $name } is used up
finding-title-agent-degraded = The agent { $name } is out of service

## Reasons

cause-auth = The provider rejected the key.
cause-billing = The provider reported a billing problem.
cause-rate-limit = The provider’s quota or rate limit was reached.
cause-context-overflow = The conversation no longer fits the model.
cause-timeout = It ran out of time.
cause-restart = A restart of the gateway cut it off.
cause-provider-error = The provider answered with an error.
why-empty-answer = Its last run gave an empty answer.
why-tombstoned = The gateway could not recover it after a restart, and has given up.
why-provider-review = The provider has held it for review.
why-request = An approval or a question needs a reply. Its session is not known.
why-silent-model = Its run has waited on the model for more than { $limit }.
why-silent-tool = Its run has been inside the tool { $tool } for more than { $limit }.
why-looping =
    { $count ->
        [one] Its run has made the same call of { $tool } { $n } time in a row.
       *[other] Its run has made the same call of { $tool } { $n } times in a row.
    }
why-overrun = Its current run has lasted more than { $limit }.
why-reply-owed = The agent answered, but the reply has not reached the chat.
why-reply-lost = The agent answered, but the gateway gave up sending the reply.
why-lost-replies = The gateway gave up sending, and does not say for which sessions.
why-job-failing =
    { $count ->
        [one] Its last run failed.
       *[other] Its last { $n } runs failed.
    }
why-job-undelivered = It ran, but its result could not be delivered.
why-job-stuck = It has been marked running for more than { $limit }, and no run is live.
why-job-overdue = It was due more than { $limit } ago.
why-job-disabled = It will not run again until you enable it.
why-channel-ended = The gateway no longer tries to connect it, so no message gets in or out.
why-channel-down = It has not been connected for more than { $limit }, so no message gets in or out.
why-provider-failing = No run has succeeded on it since.
why-agent-degraded = The gateway runs without it, and its sessions cannot be checked.
flag-unverified-proven = The gateway’s records show that nothing is running for it.
reason-job-ok = The last run of the job { $name } succeeded.
reason-job-error = The last run of the job { $name } failed.
reason-job-skipped = The last run of the job { $name } was skipped.
reason-job-running = The job { $name } is marked running.
reason-job-new = The job { $name } has not finished a run yet.

## Next steps. A command to copy may follow one.

next-auth = Replace the provider’s key in OpenClaw, or sign in to the provider again. Then retry what failed.
next-billing = Add credit or fix the payment at the provider. Then retry what failed.
next-rate-limit = Wait for the quota to renew, raise it, or set a fallback model. Then retry what failed.
next-context-overflow = Send /compact to shorten the conversation, or reset the session. Then send the request again.
next-timeout = Check that the provider answers. If the work needs longer, raise the timeout. Then try again.
next-restart = Check how far it got, then start it again. It will not resume by itself.
next-provider-error = Check the model’s name and settings, and the provider’s status. Then try again.
next-unknown = Look for the error in the gateway’s log, fix it, and try again.
next-tombstoned = Recover the session in OpenClaw, or reset it to start the conversation afresh.
next-provider-review = Open the session in OpenClaw to read the review. Continue from there, or start a new session.
next-silent-model = Check that the provider answers. If it does not, abort the run and send the request again.
next-request = Reply to it in the chat or app where it was sent.
next-looping = Abort the run, since each call costs tokens. Then tell the agent what it was waiting for.
next-overrun = Read its latest messages. If it is getting nowhere, abort the run.
next-undelivered = Check the channel. Then read the reply in the session, and send it on yourself.
next-lost-replies = Check the channels. To see whose replies they were, run runvitals on the gateway’s machine.
next-job-undelivered = Check the job’s channel and recipient. Then run the job again.
next-job-stuck = Restart the gateway. Until then the job will not run.
next-job-overdue = Check that the gateway is running, and that another job is not holding up the scheduler.
next-job-disabled = Fix the error that made it fail, then enable the job again.
next-channel-down = Check the channel’s token or login, and its network. Then restart the channel.
next-agent-degraded = Stop the gateway, repair the agent’s database, and start the gateway again.
