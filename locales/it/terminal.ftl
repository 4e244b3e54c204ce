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
