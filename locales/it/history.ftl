database-damaged = Un database di runvitals si è danneggiato e alcuni dati potrebbero essere andati persi. Il file danneggiato è conservato come { $path }. Spostalo o eliminalo per togliere questo messaggio.
database-disk-full = Il disco è pieno, quindi runvitals non può scrivere { $path }. Libera spazio.
database-newer-version = { $path } è stato scritto da una versione più recente di runvitals e resta com’è. Aggiorna runvitals.
database-unusable = runvitals non può scrivere { $path }.
database-in-memory = Il monitoraggio e gli avvisi continuano. Ciò che viene registrato nel frattempo andrà perso se runvitals si arresta prima che il problema sia risolto.
tab-history = Cronologia
history-off = Per la demo o un file salvato non viene registrato nulla.
history-unavailable = Non è stato possibile caricare la cronologia, quindi i dati mostrati potrebbero essere vecchi. Nuovo tentativo in corso.
history-span = Periodo
history-chart = Esecuzioni, per esito
history-now = Ora
chart-gap = Potrebbero mancare esecuzioni
history-begins = La cronologia è completa solo dal giorno { $time }.
history-failing-jobs = Job con più errori
history-failing-sessions = Sessioni con più errori
history-failures =
    { $count ->
        [one] { $n } errore
        [many] { $n } di errori
       *[other] { $n } errori
    }
history-events = Cosa è successo
history-new = Dalla tua ultima visita, { $ago }
history-earlier = In precedenza
history-nothing = Non sono stati registrati errori, segnalazioni o lacune.
history-more = Mostra altro
history-rest = C’è dell’altro. Il comando runvitals history --json elenca tutto.
history-open = Ancora aperta.
history-resolved = Risolta dopo { $duration }.
history-acknowledged = Segnata come vista da { $name }.
history-action = { $target }, da parte di { $name }
history-prune = Rimuovi archivi
gap = Lacuna
gap-down = Non è stato possibile leggere la fonte per { $duration }
gap-down-still = La fonte non è leggibile da { $duration }
gap-stopped = runvitals è rimasto fermo per { $duration }
gap-stopped-still = runvitals non monitora da { $duration }
gap-interrupted = runvitals o la sua macchina non ha funzionato per { $duration }
gap-filled = Le esecuzioni di questo periodo sono state ricostruite dai log del gateway. Potrebbero mancare segnalazioni.
gap-unfilled = Potrebbero mancare esecuzioni e segnalazioni di questo periodo.
mark-help-shared = Vale per chiunque usi questa console, fino alla prossima esecuzione della sessione.
mark-refused = Non è stato possibile salvare la modifica, quindi è stata annullata.
