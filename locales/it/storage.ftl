storage-total = Le sessioni occupano { $size } su disco
storage-listed = Ultima analisi: { $time }.
storage-rescan = Ripeti analisi
storage-loading = Analisi delle directory…
storage-none = Non c’è alcuna directory di OpenClaw da misurare. Avvia runvitals sulla macchina del gateway, senza SOURCE o con la sua directory di stato.
storage-unanswered = runvitals non ha risposto. Ripeti l’analisi per vedere la situazione attuale.
storage-failed = Qui non si può misurare né rimuovere nulla finché non viene risolto questo problema:
storage-held = Qui non viene rimosso nulla, perché la directory si trova dietro un collegamento o appartiene a un’altra installazione di OpenClaw. Per ripulirla, passala a runvitals prune.
storage-usage = Utilizzo per agente e tipo
kind-deleted = Archivi di sessioni eliminate
kind-reset = Archivi di sessioni reimpostate
kind-bak = Backup
kind-unpublished = Archivi in scrittura
kind-transcripts = Trascrizioni attive
kind-store = Registro delle sessioni
kind-database = Database
kind-cold = Cronologia a freddo
kind-prompts = Prompt salvati
kind-other = Altri file

prune-intro = Digita un’età come 30d o una dimensione come 2gb per vedere quanto spazio si libererebbe. Un campo vuoto non imposta alcun limite.
prune-deleted = Sessioni eliminate più vecchie di
prune-reset = Sessioni reimpostate più vecchie di
prune-max-bytes = Quota disco per agente
prune-high-water = Se oltre la quota, riduci a
prune-not-an-age = Digita un’età come 30d o 12h.
prune-not-a-size = Digita una dimensione come 500mb o 2gb.
prune-zero-size = La dimensione deve essere maggiore di zero.
prune-nothing = Non verrebbe rimosso nulla.
prune-in-database =
    { $count ->
        [one] Il database di OpenClaw conserva una propria copia di { $n } di queste conversazioni, che questa operazione non cancella.
        [many] Il database di OpenClaw conserva copie proprie di { $n } di queste conversazioni, che questa operazione non cancella.
       *[other] Il database di OpenClaw conserva copie proprie di { $n } di queste conversazioni, che questa operazione non cancella.
    }
prune-files = File da rimuovere
prune-files-shown = Sono mostrati i primi { $shown } su { $total }.
prune-confirm-effect = Verranno rimossi solo i file di questa anteprima. A meno che il database non ne abbia una copia, le loro conversazioni andranno perse per sempre.
prune-applying = Rimozione…
prune-plan-gone = L’anteprima non era aggiornata, quindi non è stato rimosso nulla. Controlla quella nuova.
prune-failures = Impossibile rimuovere questi elementi:
