storage-total = Le sessioni occupano { $size } su disco
storage-listed = Ultima analisi: { $time }.
storage-rescan = Ripeti analisi
storage-loading = Analisi delle directory…
storage-none = Non c’è alcuna directory di OpenClaw da misurare. Avvia runvitals sulla macchina del gateway, senza SOURCE o con la sua directory di stato.
storage-unanswered = runvitals non ha risposto. Ripeti l’analisi per vedere la situazione attuale.
storage-failed = Qui non si può misurare né rimuovere nulla finché non viene risolto questo problema:
storage-held = Qui non viene rimosso nulla, perché la directory si trova dietro un collegamento o appartiene a un’altra installazione di OpenClaw. Per ripulirla, passala a runvitals prune.
storage-usage = Utilizzo per agente e tipo
storage-largest = File più grandi
kind-deleted = Archivi di sessioni eliminate
kind-reset = Archivi di sessioni reimpostate
kind-bak = Backup
kind-repair-copy = Copie di riparazione
kind-temporary = File temporanei
kind-unpublished = Archivi in scrittura
kind-transcripts = Trascrizioni attive
kind-unused-transcripts = Trascrizioni che nessuna sessione usa
kind-checkpoints = Checkpoint
kind-store = Registro delle sessioni
kind-database = Database
kind-free-pages = Spazio libero nel database
kind-cold = Cronologia a freddo
kind-prompts = Prompt salvati
kind-migration-backups = Backup di migrazione
kind-other = Altri file
prune-heading = Rimuovi i vecchi file
prune-bad-config = I campi non sono precompilati dalla configurazione di OpenClaw, perché contiene un errore:
prune-intro = Digita un’età come 30d o una dimensione come 2gb per vedere quanto spazio si libererebbe. Un campo vuoto non imposta alcun limite.
prune-deleted = Sessioni eliminate più vecchie di
prune-reset = Sessioni reimpostate più vecchie di
prune-leftovers = Copie di riparazione e file temporanei più vecchi di
prune-max-bytes = Quota disco per agente
prune-high-water = Se oltre la quota, riduci a
prune-not-an-age = Digita un’età come 30d o 12h.
prune-months-or-minutes = m può indicare mesi o minuti. Scrivi i giorni come 180d o i minuti come 6min.
prune-not-a-size = Digita una dimensione come 500mb o 2gb.
prune-no-size-unit = Aggiungi un’unità, come in 500mb.
prune-zero-size = La dimensione deve essere maggiore di zero.
prune-nothing = Non verrebbe rimosso nulla.
prune-would-free =
    { $count ->
        [one] Rimuovere { $n } file libererebbe { $size }.
        [many] Rimuovere { $n } di file libererebbe { $size }.
       *[other] Rimuovere { $n } file libererebbe { $size }.
    }
prune-in-database =
    { $count ->
        [one] Il database di OpenClaw conserva una propria copia di { $n } di queste conversazioni, che questa operazione non cancella.
        [many] Il database di OpenClaw conserva copie proprie di { $n } di queste conversazioni, che questa operazione non cancella.
       *[other] Il database di OpenClaw conserva copie proprie di { $n } di queste conversazioni, che questa operazione non cancella.
    }
prune-out-of-reach = Per l’agente { $name }, rimuovere gli archivi non basta per rispettare la quota di { $budget }, quindi nessuno viene rimosso per via della quota. Lo spazio è occupato da:
prune-stops-at-budget = Per l’agente { $name }, rimuovere gli archivi non basta per scendere a { $mark }, quindi la pulizia si ferma alla quota di { $budget }. Il resto è occupato da:
prune-files = File da rimuovere
prune-files-shown = Sono mostrati i primi { $shown } su { $total }.
prune-show-more = Mostra altro
prune-remove = Rimuovi questi file
prune-ask =
    { $count ->
        [one] Rimuovere { $n } file?
        [many] Rimuovere { $n } di file?
       *[other] Rimuovere { $n } file?
    }
prune-confirm-effect = Verranno rimossi solo i file di questa anteprima. A meno che il database non ne abbia una copia, le loro conversazioni andranno perse per sempre.
prune-applying = Rimozione…
prune-plan-gone = L’anteprima non era aggiornata, quindi non è stato rimosso nulla. Controlla quella nuova.
prune-freed =
    { $count ->
        [one] { $n } file rimosso. Spazio liberato: { $size }.
        [many] { $n } di file rimossi. Spazio liberato: { $size }.
       *[other] { $n } file rimossi. Spazio liberato: { $size }.
    }
prune-kept-changed =
    { $count ->
        [one] { $n } file è stato conservato, perché dopo l’anteprima era cambiato il file stesso o la sua directory.
        [many] { $n } di file sono stati conservati, perché dopo l’anteprima erano cambiati i file stessi o la loro directory.
       *[other] { $n } file sono stati conservati, perché dopo l’anteprima erano cambiati i file stessi o la loro directory.
    }
prune-failures = Impossibile rimuovere questi elementi:
