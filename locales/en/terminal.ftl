### What only the terminal needs, since it has no Intl.
### $count chooses the plural form, and $n is the same number formatted for display.

terminal-ago = { $duration } ago
terminal-second = { $n } s
terminal-minute = { $n } min
terminal-hour = { $n } h
terminal-day =
    { $count ->
        [one] { $n } day
       *[other] { $n } days
    }
terminal-probable = { $status } (probably)
terminal-connected = Connected. Sessions: { $n }.
column-label = Label

check-none-found = Nothing was found
check-outdated = The listing is older than the grace, so a run may have turned Stale since.
terminal-hidden =
    { $count ->
        [one] Your filters hide { $n } finding.
       *[other] Your filters hide { $n } findings.
    }
terminal-next = Next: { $step }
terminal-more =
    { $count ->
        [one] And { $n } more like it, which --json lists.
       *[other] And { $n } more like it, which --json lists.
    }
check-matches =
    { $count ->
        [one] { $n } thing matches --fail-on
       *[other] { $n } things match --fail-on
    }

## Beside a spinner. A number of sessions follows the first.

terminal-reading = Reading sessions from { $name }
terminal-listening = Listening to a run that has called one tool many times
terminal-awaiting-audit = Waiting for the audit record of a run that has just failed
