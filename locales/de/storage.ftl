storage-total = Sitzungen belegen { $size } Speicherplatz
storage-listed = Stand: { $time }.
storage-rescan = Neu einlesen
storage-loading = Verzeichnisse werden eingelesen …
storage-none = Es gibt kein OpenClaw-Verzeichnis zum Messen. Starten Sie runvitals auf dem Gateway-Rechner, ohne SOURCE oder mit dem Zustandsverzeichnis des Gateways.
storage-unanswered = runvitals hat nicht geantwortet. Lesen Sie neu ein, um den aktuellen Stand zu sehen.
storage-failed = Hier lässt sich nichts messen oder entfernen, bis dies behoben ist:
storage-held = Hier wird nichts entfernt, weil das Verzeichnis hinter einem Link liegt oder zu einer anderen OpenClaw-Installation gehört. Um es zu bereinigen, übergeben Sie es an runvitals prune.
storage-usage = Belegung nach Agent und Art
kind-deleted = Archive gelöschter Sitzungen
kind-reset = Archive zurückgesetzter Sitzungen
kind-bak = Sicherungen
kind-unpublished = Archive in Erstellung
kind-transcripts = Aktive Transkripte
kind-store = Sitzungsspeicher
kind-database = Datenbank
kind-cold = Ausgelagerter Verlauf
kind-prompts = Gespeicherte Prompts
kind-other = Sonstige Dateien

prune-intro = Geben Sie ein Alter wie 30d oder eine Größe wie 2gb ein, um zu sehen, wie viel frei würde. Ein leeres Feld setzt keine Grenze.
prune-deleted = Gelöschte Sitzungen älter als
prune-reset = Zurückgesetzte Sitzungen älter als
prune-max-bytes = Speicherlimit je Agent
prune-high-water = Bei Überschreitung verkleinern auf
prune-not-an-age = Geben Sie ein Alter wie 30d oder 12h ein.
prune-not-a-size = Geben Sie eine Größe wie 500mb oder 2gb ein.
prune-zero-size = Die Größe muss über null liegen.
prune-nothing = Es würde nichts entfernt.
prune-in-database =
    { $count ->
        [one] Die Datenbank von OpenClaw enthält von { $n } dieser Unterhaltungen eine eigene Kopie, die dabei nicht gelöscht wird.
       *[other] Die Datenbank von OpenClaw enthält von { $n } dieser Unterhaltungen eigene Kopien, die dabei nicht gelöscht werden.
    }
prune-files = Zu entfernende Dateien
prune-files-shown = Angezeigt werden die ersten { $shown } von { $total }.
prune-confirm-effect = Nur die Dateien dieser Vorschau werden entfernt. Sofern die Datenbank keine Kopie enthält, gehen ihre Unterhaltungen endgültig verloren.
prune-applying = Wird entfernt …
prune-plan-gone = Die Vorschau war veraltet, daher wurde nichts entfernt. Prüfen Sie die neue Vorschau.
prune-failures = Folgendes konnte nicht entfernt werden:
