not-running = runvitals si è arrestato. Ricarica la pagina per riprovare.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Chiudi
cancel = Annulla
tabs-label = Viste
tab-overview = Panoramica
tab-sessions = Sessioni
tab-jobs = Job
tab-storage = Spazio su disco
link-connecting = Connessione
link-loading = Caricamento
link-live = In tempo reale
link-old = Non aggiornato
link-down = Disconnesso
link-on-disk = Su disco
link-saved = File salvato
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Aggiornato { $ago }
source-sign-out = Esci
notice-demo-title = Demo: queste sessioni sono fittizie
notice-demo = Per vedere le tue, avvia runvitals dove è installato OpenClaw, oppure indica l’indirizzo del tuo gateway:
notice-saved = Questo elenco è stato salvato { $ago }. Mostra la situazione di allora.
notice-saved-undated = Questo file non ha una data, quindi gli stati sono calcolati rispetto all’ora attuale. Se è vecchio, un’esecuzione allora regolare può apparire come «Fantasma».
notice-fallback = Il gateway non è disponibile, quindi queste sessioni sono state lette dalla sua directory di stato, { $name }.
notice-frozen = Questi dati non sono aggiornati. Ultimo aggiornamento: { $ago }.
notice-retry = Nuovo tentativo tra { $duration }.
notice-retrying = Nuovo tentativo in corso.
opening-code-used = Il link monouso che apre il browser è già stato usato. Se non l’hai usato tu, qualcun altro su questa macchina potrebbe avere accesso. Esegui «runvitals access revoke owner», poi riavvia runvitals con --no-open.
copy = Copia
copied = Copiato
outlook-set-aside =
    { $count ->
        [one] { $n } segnalazione vista o posticipata
        [many] { $n } di segnalazioni viste o posticipate
       *[other] { $n } segnalazioni viste o posticipate
    }
outlook-all-clear = Tutto in ordine
outlook-nothing-found-then = Nulla in questo file richiede attenzione
outlook-cannot-tell = Impossibile stabilire se è tutto in ordine
outlook-loading = Lettura delle sessioni…
coverage-whole =
    { $count ->
        [one] { $n } sessione controllata.
        [many] Controllate tutte le sessioni ({ $n }).
       *[other] Controllate tutte le { $n } sessioni.
    }
coverage-partial =
    { $count ->
        [one] { $n } sessione controllata. Potrebbero essercene altre.
        [many] { $n } di sessioni controllate. Potrebbero essercene altre.
       *[other] { $n } sessioni controllate. Potrebbero essercene altre.
    }
coverage-unknown =
    { $count ->
        [one] { $n } ha uno stato che runvitals non conosce.
        [many] { $n } hanno uno stato che runvitals non conosce.
       *[other] { $n } hanno uno stato che runvitals non conosce.
    }
coverage-empty = Non ci sono sessioni.
findings-label = Segnalazioni
findings-show = Mostra le segnalazioni
finding-open = Apri la sessione
finding-copy = Copia il comando
finding-similar =
    { $count ->
        [one] { $n } sessione ha questo problema
        [many] { $n } di sessioni hanno questo problema
       *[other] { $n } sessioni hanno questo problema
    }
finding-follow =
    { $count ->
        [one] { $n } segnalazione deriva da questa
        [many] { $n } di segnalazioni derivano da questa
       *[other] { $n } segnalazioni derivano da questa
    }
finding-link-ended = Il problema a cui rimanda questo link è terminato.
finding-link-unlisted = Il problema a cui rimanda questo link non è nell’elenco, ma runvitals non può stabilire se è terminato.
show-more = Mostra altro ({ $n })
running-title = In corso adesso
running-tool = Sta usando { $tool }
jobs-none = Nessun job pianificato.
jobs-unknown = Non è stato possibile leggere i job da questa fonte.
job-name = Job
job-last-run = Ultima esecuzione
job-next-run = Prossima esecuzione
job-outcome-ok = Riuscita
job-outcome-error = Non riuscita
job-outcome-skipped = Saltata
job-outcome-none = Ancora nessuna
job-due-in = Tra { $duration }
job-was-due = Era prevista { $ago }
job-off = Job disattivato
job-unscheduled = Non pianificata
empty-hint = Compariranno qui appena un agente entra in esecuzione.
chart-title = Ultima esecuzione di ogni sessione, nell’arco di { $span }
chart-bar = Inizio: { $time }. Completate: { $done }. Non completate: { $unfinished }. Bloccate: { $blocked }.
chart-unfinished = Non completata
settings = Impostazioni
settings-language = Lingua
settings-language-auto = Come il browser
settings-language-failed = Non è stato possibile caricare la lingua, quindi la console è in inglese.
settings-theme = Tema
settings-theme-auto = Come il sistema
settings-theme-light = Chiaro
settings-theme-dark = Scuro
settings-utc = Mostra gli orari in UTC
settings-notify = Avvisami delle nuove segnalazioni
settings-notify-denied = Il browser non consente le notifiche da questa pagina.
notification-title = { $status }: { $name }
keys-title = Scorciatoie da tastiera
keys-search = Cerca
keys-move = Riga successiva o precedente
keys-ends = Prima o ultima riga
keys-open = Apri i dettagli o espandi un gruppo
keys-check = Seleziona la riga
keys-close = Chiudi i dettagli o deseleziona tutto
keys-help = Mostra questo elenco
connect-title = Connettiti al tuo gateway OpenClaw
connect-intro = Questa pagina comunica direttamente con il gateway. Se non consenti le azioni, chiede solo l’accesso in lettura.
connect-url = Indirizzo del gateway
connect-secret = Token o password
connect-secret-help = La credenziale viene inviata solo a questo gateway e non viene salvata. Il browser conserva al massimo un token del dispositivo di sola lettura.
connect-grace = Tolleranza, in secondi
connect-grace-help = Per quanto tempo una sessione in corso può restare senza un’esecuzione attiva prima di essere considerata «Fantasma».
connect-actions = Consenti azioni
connect-actions-help = Chiede l’accesso da amministratore, per vedere le approvazioni e intervenire sulle sessioni. Vale finché non ricarichi la pagina.
connect-submit = Connetti
connect-url-malformed = Non è l’indirizzo di un gateway. Deve essere simile a ws://127.0.0.1:18789.
connect-url-has-credentials = Togli nome utente e password dall’indirizzo e inserisci la credenziale qui sotto.
connect-url-exposed = La credenziale viaggerebbe in chiaro su Internet. Usa wss:// o l’indirizzo privato del gateway.
