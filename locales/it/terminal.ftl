terminal-ago = { $duration } fa
terminal-second = { $n } s
terminal-minute = { $n } min
terminal-hour = { $n } h
terminal-day =
    { $count ->
        [one] { $n } giorno
        [many] { $n } di giorni
       *[other] { $n } giorni
    }
terminal-probable = { $status } (probabilmente)
terminal-connected = Connesso. Sessioni: { $n }.
column-label = Etichetta
check-none-found = Non è stato trovato nulla
check-outdated = L’elenco è più vecchio del periodo di tolleranza, quindi nel frattempo un’esecuzione potrebbe essere diventata «Fantasma».
terminal-hidden =
    { $count ->
        [one] I tuoi filtri nascondono { $n } segnalazione.
        [many] I tuoi filtri nascondono { $n } di segnalazioni.
       *[other] I tuoi filtri nascondono { $n } segnalazioni.
    }
terminal-next = Prossimo passo: { $step }
terminal-more =
    { $count ->
        [one] C’è ancora { $n } segnalazione simile, elencata da --json.
        [many] Ci sono ancora { $n } di segnalazioni simili, elencate da --json.
       *[other] Ci sono altre { $n } segnalazioni simili, elencate da --json.
    }
check-matches =
    { $count ->
        [one] { $n } elemento corrisponde a --fail-on
        [many] { $n } di elementi corrispondono a --fail-on
       *[other] { $n } elementi corrispondono a --fail-on
    }
terminal-reading = Lettura delle sessioni da { $name }
terminal-listening = In ascolto di un’esecuzione che ha chiamato molte volte lo stesso strumento
terminal-awaiting-audit = In attesa della voce di audit di un’esecuzione appena fallita
