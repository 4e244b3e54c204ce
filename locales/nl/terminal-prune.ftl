pruning-measuring = { $path } meten
pruning-removing = Bestanden verwijderen uit { $path }
pruning-total = Totaal
pruning-files =
    { $count ->
        [one] { $n } bestand
       *[other] { $n } bestanden
    }
pruning-removed = Verwijderd
pruning-too-old = te oud
pruning-over-budget = boven de limiet
pruning-newest = Het nieuwste is van { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } gesprek gaat definitief verloren.
       *[other] { $n } gesprekken gaan definitief verloren.
    }
pruning-declined = Er is niets verwijderd.
pruning-dry-run = Dit was een proefrun. Voeg --apply toe om de bestanden te verwijderen.
pruning-no-sessions = { $path } bevat geen sessies.
pruning-no-thresholds = Er is geen drempel ingesteld, dus er zou niets worden verwijderd. Geef --deleted, --reset, --leftovers of --max-bytes op.
pruning-only-warns = De drempels in { $path } worden niet gebruikt, omdat session.maintenance.mode op "warn" staat.
pruning-thresholds = Drempels uit { $path }: { $settings }.
pruning-old-release = In deze versie van OpenClaw geldt pruneAfter voor archieven van verwijderde sessies.
pruning-leftovers = Geef --leftovers 7d op om oude reparatiekopieën en tijdelijke bestanden te verwijderen.
pruning-vanished = Bestanden die al weg waren: { $files }.
pruning-linked = { $path } ligt achter een link en blijft daarom ongemoeid. Geef de map op als DIR om die op te schonen.
pruning-other-state = { $path } ligt in de statusmap van een andere OpenClaw-installatie en blijft daarom ongemoeid. Geef de map op als DIR om die op te schonen.
pruning-skipped = { $error }. Wat daarvan afhangt, wordt niet opgeschoond.
pruning-replaced = { $path } is niet meer de map die is gescand, dus er wordt niets uit verwijderd
pruning-cannot-remove = kan { $path } niet verwijderen
pruning-cannot-ask = kan vóór het verwijderen niet om bevestiging vragen. Voeg --yes toe om de vraag over te slaan
pruning-future = --now ligt in de toekomst, dus --apply zou bestanden verwijderen die nog niet oud genoeg zijn. Laat een van beide weg
pruning-cold = het bevat oudere transcripten, die de enige kopie van de geschiedenis van een actieve sessie kunnen zijn
pruning-relative-store = session.store is relatief en hangt dus af van waar de gateway is gestart
pruning-zero-age = het moet meer dan nul zijn, of `false`
