outlook-findings =
    { $count ->
        [one] { $n } elemento richiede attenzione
        [many] { $n } di elementi richiedono attenzione
       *[other] { $n } elementi richiedono attenzione
    }
findings-muted =
    { $count ->
        [one] { $n } segnalazione è ignorata in base alla configurazione.
        [many] { $n } di segnalazioni sono ignorate in base alla configurazione.
       *[other] { $n } segnalazioni sono ignorate in base alla configurazione.
    }
finding-affects = Riguarda: { $list }
finding-sessions =
    { $count ->
        [one] { $n } sessione
        [many] { $n } di sessioni
       *[other] { $n } sessioni
    }
finding-jobs =
    { $count ->
        [one] { $n } job
        [many] { $n } di job
       *[other] { $n } job
    }
finding-since = Inizio: { $ago }
checks-done = Controlli eseguiti: { $list }.
checks-failed = Non è stato possibile controllare del tutto: { $list }.
checks-not-offered = Questa fonte non mostra: { $list }.
check-name-sessions = sessioni
check-name-jobs = job
check-name-channels = canali
check-name-deliveries = consegne
check-name-agents = agenti
check-name-approvals = approvazioni
list-separator = { ", " }
kind-refusing = Rifiuta messaggi
kind-looping = In loop
kind-overrun = Troppo lunga
kind-undelivered = Non consegnata
kind-job-failing = Job in errore
kind-job-stuck = Job in stallo
kind-job-overdue = Job in ritardo
kind-job-disabled = Job disattivato
kind-channel-down = Canale offline
kind-provider-failing = Provider in errore
kind-agent-degraded = Agente fermo
finding-title-stale = { $name } risulta in corso, ma non c’è nulla in esecuzione
finding-title-blocked = { $name } non ha dato una risposta utilizzabile
finding-title-failed = { $name } ha terminato con un errore
finding-title-refusing = { $name } rifiuta ogni messaggio
finding-title-waiting = { $name } attende una tua risposta
finding-title-request = Una richiesta attende una tua risposta
finding-title-unverified = { $name } potrebbe aver smesso di lavorare
finding-title-silent = { $name } non fa progressi
finding-title-looping = { $name } gira a vuoto in un loop
finding-title-overrun = { $name } è in corso da troppo tempo
finding-title-queued = { $name } ha un messaggio che non viene preso in carico
finding-title-undelivered = Una risposta di { $name } non è stata consegnata
finding-title-lost-replies =
    { $count ->
        [one] { $n } risposta non è stata consegnata
        [many] { $n } di risposte non sono state consegnate
       *[other] { $n } risposte non sono state consegnate
    }
finding-title-job-failing = Il job { $name } va in errore
finding-title-job-stuck = Il job { $name } è in stallo
finding-title-job-overdue = Il job { $name } non è partito
finding-title-job-disabled = Il gateway ha disattivato il job { $name }
finding-title-channel-down = Il canale { $name } è offline
finding-title-provider-auth = { $name } ha rifiutato la chiave API
finding-title-provider-billing = { $name } segnala un problema di pagamento
finding-title-provider-rate-limit = La quota di { $name } è esaurita
finding-title-agent-degraded = L’agente { $name } è fuori servizio
cause-auth = Il provider ha rifiutato la chiave.
cause-billing = Il provider ha segnalato un problema di pagamento.
cause-rate-limit = È stata raggiunta la quota o la frequenza massima di richieste del provider.
cause-context-overflow = La conversazione è ormai troppo lunga per il modello.
cause-timeout = Il tempo a disposizione è scaduto.
cause-restart = Un riavvio del gateway ha interrotto l’esecuzione.
cause-provider-error = Il provider ha risposto con un errore.
why-empty-answer = L’ultima esecuzione ha dato una risposta vuota.
why-tombstoned = Il gateway non è riuscito a ripristinarla dopo un riavvio e ha rinunciato.
why-provider-review = Il provider l’ha sospesa per una revisione.
why-request = Un’approvazione o una domanda attende risposta. Non si sa a quale sessione appartenga.
why-silent-model = L’esecuzione attende il modello da più di { $limit }.
why-silent-tool = L’esecuzione è impegnata nello strumento { $tool } da più di { $limit }.
why-looping =
    { $count ->
        [one] L’esecuzione ha fatto la stessa chiamata a { $tool } { $n } volta.
        [many] L’esecuzione ha fatto la stessa chiamata a { $tool } { $n } di volte di seguito.
       *[other] L’esecuzione ha fatto la stessa chiamata a { $tool } { $n } volte di seguito.
    }
why-overrun = L’esecuzione attuale dura da più di { $limit }.
why-reply-owed = L’agente ha risposto, ma la risposta non è arrivata in chat.
why-reply-lost = L’agente ha risposto, ma il gateway ha rinunciato a inviare la risposta.
why-lost-replies = Il gateway ha rinunciato all’invio e non indica per quali sessioni.
why-job-failing =
    { $count ->
        [one] L’ultima esecuzione non è riuscita.
        [many] Le ultime esecuzioni ({ $n }) non sono riuscite.
       *[other] Le ultime { $n } esecuzioni non sono riuscite.
    }
why-job-undelivered = È stato eseguito, ma non è stato possibile consegnarne il risultato.
why-job-stuck = Risulta in corso da più di { $limit }, ma non ci sono esecuzioni attive.
why-job-overdue = Doveva partire più di { $limit } fa.
why-job-disabled = Non verrà più eseguito finché non lo riattivi.
why-channel-ended = Il gateway non prova più a connetterlo, quindi nessun messaggio entra o esce.
why-channel-down = È disconnesso da più di { $limit }, quindi nessun messaggio entra o esce.
why-provider-failing = Da allora nessuna esecuzione è riuscita con questo provider.
why-agent-degraded = Il gateway è in funzione senza questo agente, le cui sessioni non si possono controllare.
flag-unverified-proven = Secondo i dati del gateway, non ha nulla in esecuzione.
reason-job-ok = L’ultima esecuzione del job { $name } è riuscita.
reason-job-error = L’ultima esecuzione del job { $name } non è riuscita.
reason-job-skipped = L’ultima esecuzione del job { $name } è stata saltata.
reason-job-running = Il job { $name } risulta in corso.
reason-job-new = Il job { $name } non ha ancora terminato alcuna esecuzione.
next-auth = Sostituisci la chiave del provider in OpenClaw, oppure accedi di nuovo al provider. Poi riprova ciò che non è riuscito.
next-billing = Aggiungi credito o sistema il pagamento presso il provider. Poi riprova ciò che non è riuscito.
next-rate-limit = Attendi il rinnovo della quota, aumentala o imposta un modello di riserva. Poi riprova ciò che non è riuscito.
next-context-overflow = Invia /compact per accorciare la conversazione, oppure reimposta la sessione. Poi invia di nuovo la richiesta.
next-timeout = Verifica che il provider risponda. Se il lavoro richiede più tempo, aumenta il timeout. Poi riprova.
next-restart = Controlla fin dove è arrivata, poi avviala di nuovo. Non riprenderà da sola.
next-provider-error = Controlla il nome e le impostazioni del modello e lo stato del provider. Poi riprova.
next-unknown = Cerca l’errore nel log del gateway, correggilo e riprova.
next-tombstoned = Ripristina la sessione in OpenClaw, oppure reimpostala per far ripartire la conversazione da zero.
next-provider-review = Apri la sessione in OpenClaw per leggere la revisione. Prosegui da lì, oppure avvia una nuova sessione.
next-silent-model = Verifica che il provider risponda. Se non risponde, interrompi l’esecuzione e invia di nuovo la richiesta.
next-request = Rispondi nella chat o nell’app in cui è stata inviata.
next-looping = Interrompi l’esecuzione, perché ogni chiamata consuma token. Poi comunica all’agente ciò che stava aspettando.
next-overrun = Leggi i suoi ultimi messaggi. Se non fa progressi, interrompi l’esecuzione.
next-undelivered = Controlla il canale. Poi leggi la risposta nella sessione e inoltrala tu.
next-lost-replies = Controlla i canali. Per sapere di chi erano le risposte, avvia runvitals sulla macchina del gateway.
next-job-undelivered = Controlla il canale e il destinatario del job. Poi eseguilo di nuovo.
next-job-stuck = Riavvia il gateway. Fino ad allora il job non verrà eseguito.
next-job-overdue = Verifica che il gateway sia attivo e che un altro job non stia tenendo fermo lo scheduler.
next-job-disabled = Correggi l’errore che lo ha fatto fallire, poi riattiva il job.
next-channel-down = Controlla il token o il login del canale e la sua rete. Poi riavvia il canale.
next-agent-degraded = Arresta il gateway, ripara il database dell’agente e avvia di nuovo il gateway.
