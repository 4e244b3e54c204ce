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
terminal-hidden =
    { $count ->
        [one] Je filters verbergen { $n } bevinding.
       *[other] Je filters verbergen { $n } bevindingen.
    }
terminal-next = Volgende stap: { $step }
terminal-more =
    { $count ->
        [one] En nog { $n } vergelijkbaar geval, te zien met --json.
       *[other] En nog { $n } vergelijkbare gevallen, te zien met --json.
    }
check-matches =
    { $count ->
        [one] { $n } punt voldoet aan --fail-on
       *[other] { $n } punten voldoen aan --fail-on
    }
terminal-reading = Sessies lezen uit { $name }
terminal-listening = Meeluisteren met een run die één tool heel vaak heeft aangeroepen
terminal-awaiting-audit = Wachten op het auditrecord van een run die net is mislukt
