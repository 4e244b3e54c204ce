terminal-ago = vor { $duration }
terminal-second = { $n } s
terminal-minute = { $n } min
terminal-hour = { $n } h
terminal-day =
    { $count ->
        [one] { $n } d
       *[other] { $n } d
    }
terminal-probable = { $status } (vermutlich)
terminal-connected = Verbunden. Sitzungen: { $n }.
column-label = Name

check-none-found = Nichts gefunden
check-outdated = Die Liste ist älter als die Karenzzeit. Ein Lauf könnte also inzwischen „Verwaist“ sein.
