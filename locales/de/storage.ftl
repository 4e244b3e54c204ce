storage-total = Sitzungen belegen { $size } Speicherplatz
storage-listed = Stand: { $time }.
storage-rescan = Neu einlesen
storage-loading = Verzeichnisse werden eingelesen …
storage-none = Es gibt kein OpenClaw-Verzeichnis zum Messen. Starten Sie runvitals auf dem Gateway-Rechner, ohne SOURCE oder mit dem Zustandsverzeichnis des Gateways.
storage-unanswered = runvitals hat nicht geantwortet. Lesen Sie neu ein, um den aktuellen Stand zu sehen.
storage-failed = Hier lässt sich nichts messen oder entfernen, bis dies behoben ist:
storage-held = Hier wird nichts entfernt, weil das Verzeichnis hinter einem Link liegt oder zu einer anderen OpenClaw-Installation gehört. Um es zu bereinigen, übergeben Sie es an runvitals prune.
storage-usage = Belegung nach Agent und Art
storage-largest = Größte Dateien
kind-deleted = Archive gelöschter Sitzungen
kind-reset = Archive zurückgesetzter Sitzungen
kind-bak = Sicherungen
kind-repair-copy = Reparaturkopien
kind-temporary = Temporäre Dateien
kind-unpublished = Archive in Erstellung
kind-transcripts = Aktive Transkripte
kind-unused-transcripts = Von keiner Sitzung genutzte Transkripte
kind-checkpoints = Checkpoints
kind-store = Sitzungsspeicher
kind-database = Datenbank
kind-free-pages = Freier Platz in der Datenbank
kind-cold = Ausgelagerter Verlauf
kind-prompts = Gespeicherte Prompts
kind-migration-backups = Migrationssicherungen
kind-other = Sonstige Dateien
prune-heading = Alte Dateien entfernen
prune-bad-config = Die Felder werden nicht aus der Konfiguration von OpenClaw vorbelegt, weil sie einen Fehler enthält:
prune-intro = Geben Sie ein Alter wie 30d oder eine Größe wie 2gb ein, um zu sehen, wie viel frei würde. Ein leeres Feld setzt keine Grenze.
prune-deleted = Gelöschte Sitzungen älter als
prune-reset = Zurückgesetzte Sitzungen älter als
prune-leftovers = Reparaturkopien und temporäre Dateien älter als
prune-max-bytes = Speicherlimit je Agent
prune-high-water = Bei Überschreitung verkleinern auf
prune-not-an-age = Geben Sie ein Alter wie 30d oder 12h ein.
prune-months-or-minutes = m kann Monate oder Minuten bedeuten. Schreiben Sie Tage als 180d oder Minuten als 6min.
prune-not-a-size = Geben Sie eine Größe wie 500mb oder 2gb ein.
prune-no-size-unit = Ergänzen Sie eine Einheit, etwa 500mb.
prune-zero-size = Die Größe muss über null liegen.
prune-nothing = Es würde nichts entfernt.
prune-would-free =
    { $count ->
        [one] Das Entfernen von { $n } Datei würde { $size } freigeben.
       *[other] Das Entfernen von { $n } Dateien würde { $size } freigeben.
    }
prune-in-database =
    { $count ->
        [one] Die Datenbank von OpenClaw enthält von { $n } dieser Unterhaltungen eine eigene Kopie, die dabei nicht gelöscht wird.
       *[other] Die Datenbank von OpenClaw enthält von { $n } dieser Unterhaltungen eigene Kopien, die dabei nicht gelöscht werden.
    }
prune-out-of-reach = Beim Agenten { $name } lässt sich das Limit von { $budget } durch Entfernen von Archiven nicht einhalten, daher wird wegen des Limits keines entfernt. Den Platz belegen:
prune-stops-at-budget = Beim Agenten { $name } reicht das Entfernen von Archiven nicht, um auf { $mark } zu kommen, daher endet es beim Limit von { $budget }. Den Rest belegen:
prune-files = Zu entfernende Dateien
prune-files-shown = Angezeigt werden die ersten { $shown } von { $total }.
prune-show-more = Mehr anzeigen
prune-remove = Diese Dateien entfernen
prune-ask =
    { $count ->
        [one] { $n } Datei entfernen?
       *[other] { $n } Dateien entfernen?
    }
prune-confirm-effect = Nur die Dateien dieser Vorschau werden entfernt. Sofern die Datenbank keine Kopie enthält, gehen ihre Unterhaltungen endgültig verloren.
prune-applying = Wird entfernt …
prune-plan-gone = Die Vorschau war veraltet, daher wurde nichts entfernt. Prüfen Sie die neue Vorschau.
prune-freed =
    { $count ->
        [one] { $n } Datei entfernt, { $size } freigegeben.
       *[other] { $n } Dateien entfernt, { $size } freigegeben.
    }
prune-kept-changed =
    { $count ->
        [one] { $n } Datei bleibt erhalten, weil sie oder ihr Verzeichnis sich seit der Vorschau geändert hatte.
       *[other] { $n } Dateien bleiben erhalten, weil sie oder ihr Verzeichnis sich seit der Vorschau geändert hatten.
    }
prune-failures = Folgendes konnte nicht entfernt werden:
