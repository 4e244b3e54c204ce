pruning-measuring = { $path } wird gemessen
pruning-removing = Dateien werden aus { $path } entfernt
pruning-total = Gesamt
pruning-files =
    { $count ->
        [one] { $n } Datei
       *[other] { $n } Dateien
    }
pruning-removed = Entfernt
pruning-too-old = zu alt
pruning-over-budget = über dem Limit
pruning-newest = Die neueste entstand { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } Unterhaltung geht endgültig verloren.
       *[other] { $n } Unterhaltungen gehen endgültig verloren.
    }
pruning-declined = Es wurde nichts entfernt.
pruning-dry-run = Das war ein Probelauf. Ergänzen Sie --apply, um die Dateien zu entfernen.
pruning-no-sessions = { $path } enthält keine Sitzungen.
pruning-no-thresholds = Es ist kein Grenzwert gesetzt, daher würde nichts entfernt. Geben Sie --deleted, --reset, --leftovers oder --max-bytes an.
pruning-only-warns = Die Grenzwerte in { $path } werden nicht verwendet, weil session.maintenance.mode auf "warn" steht.
pruning-thresholds = Grenzwerte aus { $path }: { $settings }.
pruning-old-release = In dieser OpenClaw-Version gilt für Archive gelöschter Sitzungen pruneAfter.
pruning-leftovers = Um alte Reparaturkopien und temporäre Dateien zu entfernen, geben Sie --leftovers 7d an.
pruning-vanished = Bereits verschwundene Dateien: { $files }.
pruning-linked = { $path } liegt hinter einem Link und bleibt daher unberührt. Um es zu bereinigen, geben Sie es als DIR an.
pruning-other-state = { $path } liegt im Zustandsverzeichnis einer anderen OpenClaw-Installation und bleibt daher unberührt. Um es zu bereinigen, geben Sie es als DIR an.
pruning-skipped = { $error }. Was davon abhängt, wird nicht bereinigt.
pruning-replaced = { $path } ist nicht mehr das eingelesene Verzeichnis, daher wird darin nichts entfernt
pruning-cannot-remove = { $path } lässt sich nicht entfernen
pruning-cannot-ask = eine Rückfrage vor dem Entfernen ist nicht möglich. Ergänzen Sie --yes, um sie zu überspringen
pruning-future = --now liegt in der Zukunft, daher würde --apply Dateien entfernen, die noch nicht alt genug sind. Lassen Sie eine der beiden Optionen weg
pruning-cold = enthält ausgelagerte Transkripte, die die einzige Kopie des Verlaufs einer aktiven Sitzung sein können
pruning-relative-store = session.store ist relativ und hängt daher davon ab, wo das Gateway gestartet wurde
pruning-zero-age = muss größer als null oder `false` sein
