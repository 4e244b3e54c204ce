### Italian. Model-translated, and not reviewed by a native speaker.
### Stale = Fantasma, Blocked = Bloccata, Waiting = Attende risposta, Failed = Non riuscita,
### session = sessione, run = esecuzione, gateway = gateway, grace = tolleranza, archive = archivio (verb: archiviare).

facet-stale = Fantasma
facet-blocked = Bloccata
facet-unknown = Sconosciuto
facet-running = In corso
facet-queued = In coda
facet-failed = Non riuscita
facet-timeout = Tempo scaduto
facet-killed = Arrestata
facet-done = Completata
facet-idle = Inattiva
facet-waiting = Attende risposta
facet-unverified = Non verificata
facet-silent = Silenziosa
facet-recovering = In ripristino
facet-live = Esecuzione attiva
facet-clock-skew = Orologio sfasato
confidence-probable = probabilmente

reason-live-run = Il gateway segnala un’esecuzione attiva.
reason-live-events = L’esecuzione sta inviando eventi.
reason-live-request = L’esecuzione ha chiesto qualcosa e la richiesta è ancora aperta.
reason-unfinished-run = Il gateway non elenca esecuzioni attive, ma ne è iniziata una dopo il suo avvio e il log di audit non ne riporta la fine.
reason-live-subagent = Un sottoagente sta lavorando per questa sessione.
reason-external-runtime = Una sessione ACP può essere eseguita in un altro processo, quindi non è mai considerata «Fantasma».
reason-within-grace = Nessuna esecuzione attiva al momento, ma rientra nella tolleranza di { $limit }.
reason-stale-proven = Risulta in corso, ma il gateway conferma che non c’è nulla in esecuzione. Ultima attività: { $ago }.
reason-stale-unproven = Risulta in corso, ma non è stata rilevata alcuna esecuzione attiva. Ultima attività: { $ago }.
reason-stale-watched = Risulta in corso, ma non ha esecuzioni attive da più di { $limit }.
reason-stale-undated = Risulta in corso, ma non è stata rilevata alcuna esecuzione attiva.
reason-blocked-by-event = L’ultima esecuzione è terminata senza risultati utilizzabili.
reason-blocked-by-audit = Secondo il log di audit, l’ultima esecuzione è terminata senza risultati utilizzabili.
reason-blocked-by-error-text = L’errore è quello che OpenClaw restituisce quando un’esecuzione termina senza risultati utilizzabili.
reason-stored-stale = La fonte stessa la segnala come fantasma.
reason-stored-blocked = Secondo la fonte, l’ultima esecuzione è terminata senza risultati utilizzabili.
reason-stored-unknown = La fonte indica «{ $word }», uno stato che questa versione di runvitals non conosce.
reason-stored-queued = L’esecuzione attende il proprio turno.
reason-stored-failed = L’ultima esecuzione non è riuscita.
reason-stored-interrupted = L’ultima esecuzione è stata interrotta.
reason-stored-timeout = L’ultima esecuzione ha raggiunto il limite di tempo.
reason-stored-killed = L’ultima esecuzione è stata arrestata prima della fine.
reason-stored-done = L’ultima esecuzione è stata completata.
reason-stored-idle = Nessuna esecuzione registrata.

doubt-idleness-unproven = Questa fonte non può dimostrare che una sessione sia inattiva.
doubt-no-time = La riga non riporta data e ora.
doubt-end-recorded = L’esecuzione ha registrato una fine, quindi potrebbe essere in pausa per un sottoagente.

waiting-for-approval = Un comando attende l’approvazione.
waiting-for-question = Una domanda attende risposta.
waiting-for-goal = L’obiettivo non può procedere senza l’intervento di una persona.
waiting-for-attention = L’agente ha richiesto attenzione.
waiting-for-observer = Secondo l’osservatore del gateway, è in attesa di una persona.
waiting-for-stuck = Secondo l’osservatore del gateway, è in stallo.
flag-unverified-external = Nessuna attività da più di { $limit }.
flag-unverified-run = Quell’esecuzione è iniziata più di { $limit } fa.
flag-unverified-subagent = Eppure tutti i sottoagenti elencati hanno terminato.
flag-silent = L’esecuzione non invia eventi da più di { $limit }.
flag-recovering = È in coda per il ripristino dopo il riavvio.
flag-live = C’è comunque un’esecuzione attiva.
flag-clock-skew = I suoi orari sono nel futuro, quindi da qualche parte c’è un orologio sbagliato.

advice-stale = Non indica per forza un crash o lavoro perso. Lo stato scompare inviando un messaggio o reimpostando la sessione, il che fa ripartire la conversazione da zero. «Interrompi» non ha effetto.
advice-waiting = Rispondi alla richiesta, qui o in OpenClaw.
advice-unverified = Controlla se l’altro processo o il sottoagente sta ancora lavorando.
advice-hidden-run = Leggi i suoi ultimi messaggi per capire se sta ancora lavorando. Se è in stallo, riavvia il gateway: «Interrompi» non ha effetto su questa esecuzione.
advice-silent = Una lunga chiamata a uno strumento può spiegare questo silenzio. Se l’esecuzione è in stallo, interrompila.
