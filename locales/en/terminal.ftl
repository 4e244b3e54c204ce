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
terminal-hidden-findings =
    { $count ->
        [one] Your filters hide { $n } session that needs attention.
       *[other] Your filters hide { $n } sessions that need attention.
    }
column-label = Label

check-found =
    { $count ->
        [one] { $n } session matches --fail-on
       *[other] { $n } sessions match --fail-on
    }
check-none-found = Nothing was found
check-outdated = The listing is older than the grace, so a run may have turned Stale since.
