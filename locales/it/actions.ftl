action-messages = Carica messaggi
action-send = Invia messaggio
action-abort = Interrompi
action-reset = Reimposta
action-archive = Archivia
action-delete = Elimina
action-approve = Approva una volta
action-deny = Rifiuta
action-answer = Rispondi
confirm-send-title =
    { $count ->
        [one] Invia un messaggio a { $n } sessione
        [many] Invia un messaggio a { $n } di sessioni
       *[other] Invia un messaggio a { $n } sessioni
    }
confirm-send-effect = L’agente risponde e può usare i suoi strumenti. Un messaggio come /reset viene inviato come testo, mai come comando.
confirm-send-label = Messaggio
confirm-abort-title =
    { $count ->
        [one] Interrompere { $n } esecuzione?
        [many] Interrompere { $n } di esecuzioni?
       *[other] Interrompere { $n } esecuzioni?
    }
confirm-abort-loses = La risposta incompleta andrà persa, e forse anche i messaggi in attesa. Ciò che l’agente ha già fatto non verrà annullato.
confirm-recover-title =
    { $count ->
        [one] Ripristinare { $n } sessione?
        [many] Ripristinare { $n } di sessioni?
       *[other] Ripristinare { $n } sessioni?
    }
confirm-reset-title =
    { $count ->
        [one] Reimpostare { $n } sessione?
        [many] Reimpostare { $n } di sessioni?
       *[other] Reimpostare { $n } sessioni?
    }
confirm-reset-effect = L’agente perderà l’intera conversazione e ripartirà da zero. L’operazione è irreversibile.
confirm-archive-title =
    { $count ->
        [one] Archiviare { $n } sessione?
        [many] Archiviare { $n } di sessioni?
       *[other] Archiviare { $n } sessioni?
    }
confirm-archive-stops = Una sessione archiviata non accetta nuovo lavoro e runvitals smette di monitorarla. OpenClaw può ripristinarne la conversazione.
confirm-delete-title =
    { $count ->
        [one] Eliminare { $n } sessione?
        [many] Eliminare { $n } di sessioni?
       *[other] Eliminare { $n } sessioni?
    }
confirm-delete-effect = La sessione e le sue impostazioni andranno perse, e della conversazione resterà solo un file di archivio. L’operazione è irreversibile.
confirm-recheck = Una sessione che nel frattempo è cambiata viene saltata.
confirm-unproven = Qui potrebbe esserci ancora qualcosa in corso, e questa azione potrebbe interromperlo.
confirm-left-out =
    { $count ->
        [one] { $n } sessione selezionata è esclusa: l’azione non è applicabile o ne hai selezionate troppe.
        [many] { $n } di sessioni selezionate sono escluse: l’azione non è applicabile o ne hai selezionate troppe.
       *[other] { $n } sessioni selezionate sono escluse: l’azione non è applicabile o ne hai selezionate troppe.
    }
confirm-checking = Verifica degli altri effetti…
confirm-tick-to-include =
    { $count ->
        [one] { $n } sessione ha un job o un worktree. È esclusa, a meno che non la spunti qui sotto.
        [many] { $n } di sessioni hanno un job o un worktree. Ognuna è esclusa, a meno che non la spunti qui sotto.
       *[other] { $n } sessioni hanno un job o un worktree. Ognuna è esclusa, a meno che non la spunti qui sotto.
    }
loss-disables-jobs = Ferma i suoi job pianificati. Ripristinare la sessione potrebbe non riattivarli.
loss-removes-worktree = Rimuove il suo worktree git.
batch-progress = { $done } di { $total }
batch-stop = Ferma
total-send =
    { $count ->
        [one] { $n } inviato
        [many] { $n } inviati
       *[other] { $n } inviati
    }
total-abort =
    { $count ->
        [one] { $n } interrotta
        [many] { $n } interrotte
       *[other] { $n } interrotte
    }
total-recover =
    { $count ->
        [one] { $n } ripristinata
        [many] { $n } ripristinate
       *[other] { $n } ripristinate
    }
total-reset =
    { $count ->
        [one] { $n } reimpostata
        [many] { $n } reimpostate
       *[other] { $n } reimpostate
    }
total-archive =
    { $count ->
        [one] { $n } archiviata
        [many] { $n } archiviate
       *[other] { $n } archiviate
    }
total-delete =
    { $count ->
        [one] { $n } eliminata
        [many] { $n } eliminate
       *[other] { $n } eliminate
    }
total-refused =
    { $count ->
        [one] { $n } rifiutata
        [many] { $n } rifiutate
       *[other] { $n } rifiutate
    }
total-unanswered = { $n } senza risposta
total-skipped =
    { $count ->
        [one] { $n } saltata
        [many] { $n } saltate
       *[other] { $n } saltate
    }
total-not-sent =
    { $count ->
        [one] { $n } non inviata
        [many] { $n } non inviate
       *[other] { $n } non inviate
    }
total-list = { $first }, { $next }
ending-done = Fatto
ending-came-alive = Saltata: nel frattempo è partita un’esecuzione.
ending-replaced = Saltata: nel frattempo la sessione è stata reimpostata o sostituita.
ending-gone = Saltata: non esiste più.
ending-run-ended = Saltata: quell’esecuzione è già terminata.
ending-already-running = Saltata: il job è già in corso.
ending-not-needed = Saltata: il problema è già stato risolto.
ending-unsuitable = Saltata: nel frattempo il job è cambiato.
ending-did-not-start = Il gateway non l’ha avviato.
ending-not-resumed = La sessione è stata ripristinata, ma il suo lavoro non è ripartito.
ending-would-disable-jobs = Saltata: fermerebbe un job pianificato.
ending-would-remove-worktree = Saltata: rimuoverebbe un worktree git.
ending-unavailable = Il gateway non può mostrare questi messaggi al momento.
ending-not-allowed = Rifiutata: questa console non è autorizzata a farlo.
ending-refused = Rifiutata dal gateway.
ending-not-sent = Non inviata, quindi non è cambiato nulla.
ending-unanswered = Il gateway non ha risposto. Prima di riprovare, controlla se l’azione è riuscita.
requests-title = In attesa della tua risposta
request-command = Eseguire questo comando?
request-directory = Directory:
request-host = Esecuzione su:
request-node = Esecuzione sul nodo:
request-approval = Approvare questa richiesta?
request-question = L’agente ha una domanda
request-time-left = Tempo rimasto: { $duration }
request-expired = Il tempo è scaduto
request-own-answer = Altra risposta
request-secret = Viene chiesto un dato segreto, quindi rispondi in OpenClaw.
request-incomplete = Rispondi prima a tutte le domande.
