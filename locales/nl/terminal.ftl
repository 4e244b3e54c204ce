terminal-ago = { $duration } geleden
terminal-second = { $n } s
terminal-minute = { $n } min
terminal-hour = { $n } uur
terminal-day =
    { $count ->
        [one] { $n } dag
       *[other] { $n } dagen
    }
terminal-probable = { $status } (vermoedelijk)
terminal-connected = Verbonden. Sessies: { $n }.
column-label = Label

check-none-found = Niets gevonden
check-outdated = De lijst is ouder dan de respijttijd, dus een run kan intussen ‘Verweesd’ zijn.
