### Past runs, and the actions that put a job, a channel or a session right.

# The heading of a list of the times that an agent or a job has worked.
runs-title = Recent runs
runs-none = The gateway has no record of a run.
runs-unread = Earlier runs could not be read. Trying again shortly.
# How a run stands that began, is not running, and has no logged end.
runs-unfinished = No end recorded
# For screen readers. $outcomes is a list such as "Failed, Succeeded, Succeeded".
runs-strip = Newest first: { $outcomes }
# For screen readers: the heading of a column of buttons.
jobs-actions = Actions

## Buttons

action-run-job = Run now
action-enable-job = Switch on
action-restart-channel = Restart channel
action-recover = Recover

## Asking first. $name is the name of the job, channel or session.

fix-run-job-title = Run { $name } now?
confirm-run-job-effect = The job does its usual work, and sends its result where it always does.
fix-enable-job-title = Switch on { $name }?
confirm-enable-job-effect = The job will run on its schedule again. If it was failing, fix the error first.
fix-restart-channel-title = Restart { $name }?
confirm-restart-channel-effect = The gateway connects to the channel again. If the token or login is wrong, fix that first.
fix-recover-title = Recover { $name }?
confirm-recover-effect = OpenClaw copies the conversation to a new session and archives this one. The agent then goes on with its interrupted work.
fix-waiting = Waiting for the gateway…

## After it has worked

fix-run-job-done = The job is starting.
fix-enable-job-done = The job is switched on.
fix-restart-channel-done = The channel is connecting again.
fix-recover-done = The work goes on in a new session.
