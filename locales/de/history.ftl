database-damaged = Eine Datenbank von runvitals wurde beschädigt, und einige Einträge sind möglicherweise verloren. Die beschädigte Datei liegt unter { $path }. Verschieben oder löschen Sie sie, damit dieser Hinweis verschwindet.
database-disk-full = Der Datenträger ist voll, daher kann runvitals { $path } nicht schreiben. Geben Sie Speicherplatz frei.
database-newer-version = { $path } stammt von einer neueren runvitals-Version und bleibt unverändert. Aktualisieren Sie runvitals.
database-unusable = runvitals kann { $path } nicht schreiben.
database-in-memory = Überwachung und Alarme laufen weiter. Was inzwischen aufgezeichnet wird, geht verloren, wenn runvitals endet, bevor dies behoben ist.
tab-history = Verlauf
history-off = Für die Demo oder eine gespeicherte Datei wird nichts aufgezeichnet.
history-unavailable = Der Verlauf konnte nicht geladen werden, die Anzeige ist daher möglicherweise veraltet. Neuer Versuch läuft.
history-span = Zeitraum
history-chart = Läufe nach Ergebnis
history-now = Jetzt
chart-gap = Läufe können fehlen
history-begins = Die Aufzeichnung ist erst ab { $time } vollständig.
history-failing-jobs = Jobs mit den meisten Fehlschlägen
history-failing-sessions = Sitzungen mit den meisten Fehlschlägen
history-failures =
    { $count ->
        [one] { $n } Fehlschlag
       *[other] { $n } Fehlschläge
    }
history-events = Was passiert ist
history-new = Seit Ihrem letzten Besuch ({ $ago })
history-earlier = Früher
history-nothing = Es wurden keine Fehlschläge, Befunde oder Lücken aufgezeichnet.
history-more = Mehr anzeigen
history-rest = Es gibt noch mehr. Der Befehl runvitals history --json listet alles auf.
history-open = Noch offen.
history-resolved = Behoben. Dauer: { $duration }.
history-acknowledged = Quittiert von { $name }.
history-action = { $target }, durch { $name }
history-prune = Archive entfernen
gap = Lücke
gap-down = Die Quelle war { $duration } lang nicht lesbar
gap-down-still = Die Quelle ist schon { $duration } lang nicht lesbar
gap-stopped = runvitals war { $duration } lang gestoppt
gap-stopped-still = runvitals überwacht schon { $duration } lang nicht mehr
gap-interrupted = runvitals oder sein Rechner war { $duration } lang ausgefallen
gap-filled = Läufe aus dieser Zeit wurden aus den Logs des Gateways ergänzt. Befunde können fehlen.
gap-unfilled = Läufe und Befunde aus dieser Zeit können fehlen.
mark-help-shared = Das gilt für alle, die diese Konsole nutzen, bis zum nächsten Lauf der Sitzung.
mark-refused = Das ließ sich nicht speichern und wurde daher rückgängig gemacht.
