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
terminal-hidden-findings =
    { $count ->
        [one] Je filters verbergen { $n } sessie die aandacht vraagt.
       *[other] Je filters verbergen { $n } sessies die aandacht vragen.
    }
column-label = Label

check-none-found = Niets gevonden
check-outdated = De lijst is ouder dan de respijttijd, dus een run kan intussen ‘Verweesd’ zijn.
