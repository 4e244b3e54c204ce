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
confirm-send-effect = Il messaggio avvia un’esecuzione, che usa il modello e può usare strumenti. Viene inviato come testo, mai come comando.
confirm-send-label = Messaggio
confirm-abort-title =
    { $count ->
        [one] Interrompere { $n } esecuzione?
        [many] Interrompere { $n } di esecuzioni?
       *[other] Interrompere { $n } esecuzioni?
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
confirm-delete-title =
    { $count ->
        [one] Eliminare { $n } sessione?
        [many] Eliminare { $n } di sessioni?
       *[other] Eliminare { $n } sessioni?
    }
confirm-delete-effect = La sessione e le sue impostazioni andranno perse, e della conversazione resterà solo un file di archivio. L’operazione è irreversibile.
confirm-recheck = Ogni sessione viene riletta subito prima e saltata se è cambiata.
confirm-unproven = La fonte non può dimostrare che qui non ci sia nulla in corso, quindi un’esecuzione regolare potrebbe essere interrotta.
confirm-left-out =
    { $count ->
        [one] { $n } sessione selezionata è esclusa: l’azione non è applicabile o il lotto è pieno.
        [many] { $n } di sessioni selezionate sono escluse: l’azione non è applicabile o il lotto è pieno.
       *[other] { $n } sessioni selezionate sono escluse: l’azione non è applicabile o il lotto è pieno.
    }
batch-progress = { $done } di { $total }
batch-stop = Ferma

ending-done = Fatto
ending-came-alive = Saltata: nel frattempo è partita un’esecuzione.
ending-replaced = Saltata: nel frattempo la sessione è stata sostituita.
ending-gone = Saltata: non esiste più.
ending-run-ended = Saltata: quell’esecuzione è già terminata.
ending-not-allowed = Rifiutata: questa console non è autorizzata a farlo.
ending-refused = Rifiutata dal gateway.
ending-not-sent = Non inviata, quindi non è cambiato nulla.
ending-unanswered = Nessuna risposta: non si sa se l’azione sia stata eseguita. Non verrà inviata di nuovo.

requests-title = In attesa della tua risposta
request-command = Eseguire questo comando?
request-directory = Directory:
request-question = L’agente ha una domanda
request-time-left = Tempo rimasto: { $duration }
request-expired = Il tempo è scaduto
request-own-answer = Altra risposta
request-secret = Viene chiesto un dato segreto, quindi rispondi in OpenClaw.
request-incomplete = Rispondi prima a tutte le domande.
