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
terminal-hidden =
    { $count ->
        [one] Ihre Filter blenden { $n } Befund aus.
       *[other] Ihre Filter blenden { $n } Befunde aus.
    }
terminal-next = Nächster Schritt: { $step }
terminal-more =
    { $count ->
        [one] Und { $n } weiterer Befund dieser Art, den --json auflistet.
       *[other] Und { $n } weitere Befunde dieser Art, die --json auflistet.
    }
check-matches =
    { $count ->
        [one] { $n } Treffer für --fail-on
       *[other] { $n } Treffer für --fail-on
    }
terminal-reading = Sitzungen werden aus { $name } gelesen
terminal-listening = Ein Lauf, der ein Tool sehr oft aufgerufen hat, wird beobachtet
terminal-awaiting-audit = Warten auf den Audit-Eintrag eines gerade fehlgeschlagenen Laufs
