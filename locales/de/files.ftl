open-file = Datei öffnen
open-title = Vorschau einer gespeicherten Datei
open-intro = Ziehen Sie Dateien auf diese Seite, wählen Sie sie aus oder fügen Sie ihren Text ein. Sie werden in diesem Browser bewertet, nichts wird hochgeladen.
open-formats = Unterstützt werden Ergebnisse von sessions.list, die Ausgabe von openclaw sessions --json, Sitzungsspeicher (sessions.json) und Exporte von runvitals.
open-pick = Dateien auswählen
open-paste-label = JSON einfügen
open-paste-submit = Vorschau anzeigen
pasted-text = Eingefügter Text
preview-close = Vorschau schließen

file-error-title = { $name } ist nicht lesbar
file-error-dismiss = Ausblenden
file-empty-fix = Die Datei ist leer. Speichern Sie sie erneut und prüfen Sie, ob der Befehl, der sie schreibt, erfolgreich war.
file-too-large-fix = Die Datei überschreitet das Limit von { $megabytes } MB. Übergeben Sie ihren Pfad an runvitals export, jeweils für einen Agenten.
file-too-many-rows-fix = Die Datei überschreitet das Limit von 250.000 Einträgen. Speichern Sie jeweils nur die Sitzungen eines Agenten.
file-compressed-fix = Die Datei ist komprimiert. Entpacken Sie sie und öffnen Sie die enthaltene Datei.
file-several-listings-fix = Die Datei enthält mehrere Listen. Speichern Sie jede als eigene Datei und öffnen Sie diese zusammen.
file-cut-short-fix = Die Datei ist abgeschnitten. Speichern oder kopieren Sie sie noch einmal vollständig.
file-not-json-fix = Das ist kein JSON. Entfernen Sie alles vor und nach dem eigentlichen JSON.
file-not-sessions-fix = Das ist JSON, aber weder eine Sitzungsliste noch ein Sitzungsspeicher oder ein Export.
file-refusal-fix = Die Datei enthält keine Sitzungen, sondern eine Ablehnung des Gateways. Beheben Sie die Ursache und speichern Sie sie erneut.
file-newer-export-fix = Dieser Export stammt von einer neueren Version. Aktualisieren Sie runvitals, um ihn zu öffnen.
file-database-fix = Ein Browser kann eine SQLite-Datenbank nicht samt Log lesen. Führen Sie diesen Befehl auf dem Rechner mit der Datenbank aus und öffnen Sie die erzeugte Datei. Liegt OpenClaw nicht in ~/.openclaw, geben Sie das Zustandsverzeichnis oder den Pfad der Datenbank an.
file-unreadable-fix = Der Browser konnte die Datei nicht lesen. Falls es ein Ordner ist, wählen Sie die Dateien darin aus.

as-of-label = Stand
as-of-grace = Karenzzeit in Sekunden
as-of-reset = Zurücksetzen
as-of-hint = Ändern Sie Zeitpunkt oder Karenzzeit, um zu sehen, was dann „Verwaist“ wäre.
as-of-moved = Simulation: Diese Bewertungen gelten für den hier gewählten Zeitpunkt und die gewählte Karenzzeit, wenn sonst nichts geschehen wäre.

export-menu = Exportieren
export-snapshot = Snapshot (JSON)
export-redacted = Snapshot ohne Namen (JSON)
export-csv = Tabelle (CSV)

last-snapshot = Dieser Browser hat { $ago } einen Snapshot von { $name } gespeichert.
last-snapshot-open = Letzten Snapshot öffnen
last-snapshot-forget = Verwerfen
