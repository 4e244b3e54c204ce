filters-label = Filtra per stato
search-label = Cerca sessioni
search-placeholder = Cerca nome, chiave, modello o errore
filters-more = Filtra
filters-clear = Rimuovi filtri
filters-hide-attention =
    { $count ->
        [one] I filtri nascondono { $n } sessione che richiede attenzione.
        [many] I filtri nascondono { $n } di sessioni che richiedono attenzione.
       *[other] I filtri nascondono { $n } sessioni che richiedono attenzione.
    }
filters-matches =
    { $count ->
        [one] { $n } sessione trovata.
        [many] { $n } di sessioni trovate.
       *[other] { $n } sessioni trovate.
    }
filter-only = Solo { $value }
filter-exclude = Escludi { $value }
filter-excluded = Tranne { $value }
filter-remove = Rimuovi questo filtro
dimension-source = Fonte
dimension-agent = Agente
dimension-kind = Tipo
dimension-runtime = Runtime
table-label = Sessioni
column-status = Stato
column-session = Sessione
column-reason = Riepilogo
column-model = Agente e modello
column-activity = Ultima attività
usage-running = In corso da { $duration }
usage-ran = È durata { $duration }
usage-tokens =
    { $count ->
        [one] { $n } token
        [many] { $n } di token
       *[other] { $n } token
    }
table-no-match = Nessuna sessione corrisponde ai filtri.
table-select-all = Seleziona tutte le sessioni trovate
table-select = Seleziona { $name }
table-group =
    { $count ->
        [one] { $n } sessione simile
        [many] { $n } di sessioni simili
       *[other] { $n } sessioni simili
    }
selection-count =
    { $count ->
        [one] { $n } selezionata
        [many] { $n } selezionate
       *[other] { $n } selezionate
    }
selection-clear = Deseleziona tutto
session-muted = Ignorata
session-muted-help = La configurazione fa ignorare questa sessione, quindi le sue segnalazioni non vengono contate.
mark-acknowledge = Segna come vista
mark-snooze = Posticipa di { $duration }
mark-undo = Segnala di nuovo
mark-acknowledged = Vista
mark-snoozed = Posticipata fino al giorno { $time }
mark-help = Vale in questo browser, fino alla prossima esecuzione della sessione.
detail-label = Dettagli della sessione
detail-gone = Questa sessione non è nell’elenco. Potrebbe essere stata eliminata o archiviata.
detail-next = Cosa fare
detail-nothing-to-do = Non serve fare nulla.
detail-read-only =
    { $place ->
        [page] Questa console è di sola lettura. Per intervenire da qui, esci e riconnettiti consentendo le azioni.
       *[server] Questa console è di sola lettura. Per intervenire da qui, avvia runvitals con --allow-actions.
    }
detail-stock-link = Apri in OpenClaw
detail-evidence = Riscontri
presence-present = Presente
presence-absent = Assente
presence-unknown = Non noto
clue-live-run = Esecuzione attiva
clue-activity = Attività rilevata da runvitals
clue-subagent = Sottoagente attivo
clue-external = Runtime esterno (ACP)
clue-end = Fine dell’esecuzione registrata
clue-aborted = Interruzione dell’esecuzione registrata
clue-blocked = Blocco dell’esecuzione registrato
clue-approval = Approvazione in sospeso
clue-question = Domanda in sospeso
detail-facts = Dettagli
fact-shown = Stato mostrato
fact-stored = Stato salvato
fact-none = Nessuno
fact-rule = Regola
fact-started = Inizio esecuzione
fact-ended = Fine esecuzione
fact-model = Modello
fact-session-id = ID sessione
fact-channel = Canale
fact-usage = Consumo
fact-error = Ultimo errore
limit-grace = Senza esecuzione attiva, prima di «Fantasma»
limit-silence = Senza eventi, prima di «Silenziosa»
limit-external = Esterna e senza attività, prima di «Non verificata»
detail-transitions = Cambiamenti rilevati
detail-no-transitions = Nessuno dall’apertura di questa pagina.
detail-became = è passata a
detail-parent = Sessione padre
detail-children = Sessioni figlie
detail-messages = Messaggi recenti
detail-no-messages = Nessun messaggio.
role-user = Utente
role-assistant = Assistente
role-tool = Strumento
role-other = Sistema
rows-left-out =
    { $count ->
        [one] { $n } sessione non è ancora stata caricata.
        [many] { $n } di sessioni non sono ancora state caricate.
       *[other] { $n } sessioni non sono ancora state caricate.
    }
