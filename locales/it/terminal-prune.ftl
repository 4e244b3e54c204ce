pruning-measuring = Misurazione di { $path }
pruning-removing = Rimozione di file da { $path }
pruning-total = Totale
pruning-files =
    { $count ->
        [one] { $n } file
        [many] { $n } di file
       *[other] { $n } file
    }
pruning-removed = File rimossi
pruning-too-old = troppo vecchio
pruning-over-budget = oltre la quota
pruning-newest = Il più recente risale a { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } conversazione andrà persa per sempre.
        [many] { $n } di conversazioni andranno perse per sempre.
       *[other] { $n } conversazioni andranno perse per sempre.
    }
pruning-declined = Non è stato rimosso nulla.
pruning-dry-run = Era una simulazione. Aggiungi --apply per rimuoverli.
pruning-no-sessions = { $path } non contiene sessioni.
pruning-no-thresholds = Non è impostata alcuna soglia, quindi non verrebbe rimosso nulla. Indica --deleted, --reset, --leftovers o --max-bytes.
pruning-only-warns = Le soglie in { $path } non vengono usate, perché session.maintenance.mode è "warn".
pruning-thresholds = Soglie prese da { $path }: { $settings }.
pruning-old-release = In questa versione di OpenClaw, gli archivi delle sessioni eliminate seguono pruneAfter.
pruning-leftovers = Per rimuovere le vecchie copie di riparazione e i vecchi file temporanei, indica --leftovers 7d.
pruning-vanished = File che non c’erano già più: { $files }.
pruning-linked = { $path } si trova dietro un collegamento, quindi resta com’è. Per ripulire questa directory, indicala come DIR.
pruning-other-state = { $path } si trova nella directory di stato di un altro OpenClaw, quindi resta com’è. Per ripulire questa directory, indicala come DIR.
pruning-skipped = { $error }. Non viene rimosso nulla che ne dipenda.
pruning-replaced = { $path } non è più la directory analizzata, quindi al suo interno non viene rimosso nulla
pruning-cannot-remove = impossibile rimuovere { $path }
pruning-cannot-ask = impossibile chiedere conferma prima di rimuovere. Aggiungi --yes per saltare la domanda
pruning-future = --now è nel futuro, quindi --apply rimuoverebbe file non ancora abbastanza vecchi. Togli una delle due opzioni
pruning-cold = contiene trascrizioni a freddo, che possono essere l’unica copia della cronologia di una sessione attiva
pruning-relative-store = session.store è un percorso relativo, quindi dipende da dove è stato avviato il gateway
pruning-zero-age = deve essere maggiore di zero, oppure `false`
