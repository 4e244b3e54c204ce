not-running = runvitals läuft nicht mehr. Laden Sie die Seite neu, um es erneut zu versuchen.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Schließen
cancel = Abbrechen
tabs-label = Ansichten
tab-overview = Übersicht
tab-sessions = Sitzungen
tab-jobs = Jobs
tab-storage = Speicher
link-connecting = Verbindet
link-loading = Lädt
link-live = Live
link-old = Nicht aktuell
link-down = Getrennt
link-on-disk = Vom Datenträger
link-saved = Gespeicherte Datei
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Aktualisiert: { $ago }
source-sign-out = Abmelden
notice-demo-title = Demo: Diese Sitzungen sind erfunden
notice-demo = Um Ihre eigenen zu sehen, starten Sie runvitals dort, wo OpenClaw eingerichtet ist, oder geben Sie die Adresse Ihres Gateways an:
notice-saved = Diese Liste wurde { $ago } gespeichert. Sie zeigt den damaligen Stand.
notice-saved-undated = Die Datei hat kein Datum, daher werden die Status für den jetzigen Zeitpunkt ermittelt. Ist sie alt, kann ein damals intakter Lauf als „Verwaist“ erscheinen.
notice-fallback = Das Gateway ist nicht verfügbar. Diese Sitzungen stammen daher aus seinem Zustandsverzeichnis { $name }.
notice-frozen = Diese Ansicht ist veraltet. Letzte Aktualisierung: { $ago }.
notice-retry = Nächster Versuch in { $duration }.
notice-retrying = Neuer Versuch läuft.
opening-code-used = Der Einmal-Link zum Öffnen des Browsers wurde bereits verwendet. Falls Sie das nicht waren, hat möglicherweise jemand anderes auf diesem Rechner Zugriff. Führen Sie „runvitals access revoke owner“ aus und starten Sie runvitals dann mit --no-open neu.
copy = Kopieren
copied = Kopiert
outlook-set-aside =
    { $count ->
        [one] { $n } Befund ist quittiert oder pausiert
       *[other] { $n } Befunde sind quittiert oder pausiert
    }
outlook-all-clear = Alles in Ordnung
outlook-nothing-found-then = Nichts in dieser Datei erfordert Aufmerksamkeit
outlook-cannot-tell = Unklar, ob alles in Ordnung ist
outlook-loading = Sitzungen werden gelesen …
coverage-whole =
    { $count ->
        [one] { $n } Sitzung geprüft.
       *[other] Alle { $n } Sitzungen geprüft.
    }
coverage-partial =
    { $count ->
        [one] { $n } Sitzung geprüft. Es kann weitere geben.
       *[other] { $n } Sitzungen geprüft. Es kann weitere geben.
    }
coverage-unknown =
    { $count ->
        [one] { $n } hat einen Status, den runvitals nicht kennt.
       *[other] { $n } haben einen Status, den runvitals nicht kennt.
    }
coverage-empty = Es gibt keine Sitzungen.
findings-label = Befunde
findings-show = Befunde anzeigen
finding-open = Sitzung öffnen
finding-copy = Befehl kopieren
finding-similar =
    { $count ->
        [one] { $n } Sitzung hat dieses Problem
       *[other] { $n } Sitzungen haben dieses Problem
    }
finding-follow =
    { $count ->
        [one] { $n } Befund geht darauf zurück
       *[other] { $n } Befunde gehen darauf zurück
    }
finding-link-ended = Das Problem, auf das dieser Link verweist, besteht nicht mehr.
finding-link-unlisted = Das Problem, auf das dieser Link verweist, steht nicht in der Liste. runvitals kann aber nicht feststellen, ob es noch besteht.
show-more = Mehr anzeigen ({ $n })
running-title = Läuft gerade
running-tool = Nutzt { $tool }
jobs-none = Es sind keine Jobs geplant.
jobs-unknown = Die Jobs waren aus dieser Quelle nicht lesbar.
job-name = Job
job-last-run = Letzter Lauf
job-next-run = Nächster Lauf
job-outcome-ok = Erfolgreich
job-outcome-error = Fehlgeschlagen
job-outcome-skipped = Übersprungen
job-outcome-none = Noch keiner
job-due-in = Noch { $duration }
job-was-due = War { $ago } fällig
job-off = Abgeschaltet
job-unscheduled = Nicht geplant
empty-hint = Sie erscheinen hier, sobald ein Agent läuft.
chart-title = Letzter Lauf je Sitzung (Zeitraum: { $span })
chart-bar = Ab { $time }. Fertig: { $done }. Nicht abgeschlossen: { $unfinished }. Blockiert: { $blocked }.
chart-unfinished = Nicht abgeschlossen
settings = Einstellungen
settings-language = Sprache
settings-language-auto = Wie im Browser
settings-language-failed = Diese Sprache konnte nicht geladen werden. Die Konsole erscheint daher auf Englisch.
settings-theme = Design
settings-theme-auto = Wie im System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-utc = Zeiten in UTC anzeigen
settings-notify = Bei neuen Befunden benachrichtigen
settings-notify-denied = Der Browser lässt keine Benachrichtigungen von dieser Seite zu.
notification-title = { $status }: { $name }
keys-title = Tastenkürzel
keys-search = Suchen
keys-move = Nächste oder vorherige Zeile
keys-ends = Erste oder letzte Zeile
keys-open = Details öffnen oder Gruppe aufklappen
keys-check = Zeile auswählen
keys-close = Details schließen oder Auswahl aufheben
keys-help = Diese Liste anzeigen
connect-title = Mit Ihrem OpenClaw-Gateway verbinden
connect-intro = Diese Seite kommuniziert direkt mit dem Gateway. Solange Sie keine Aktionen erlauben, fordert sie nur Lesezugriff an.
connect-url = Gateway-Adresse
connect-secret = Token oder Passwort
connect-secret-help = Wird nur an dieses Gateway gesendet und nicht gespeichert. Der Browser behält höchstens ein Gerätetoken mit reinem Lesezugriff.
connect-grace = Karenzzeit in Sekunden
connect-grace-help = So lange darf eine laufende Sitzung ohne aktiven Lauf sein, bevor sie als „Verwaist“ gilt.
connect-actions = Aktionen erlauben
connect-actions-help = Fordert Adminzugriff an, um Freigaben zu sehen und in Sitzungen einzugreifen. Gilt bis zum Neuladen der Seite.
connect-submit = Verbinden
connect-url-malformed = Das ist keine Gateway-Adresse. Sie sollte so aussehen: ws://127.0.0.1:18789.
connect-url-has-credentials = Entfernen Sie Benutzername und Passwort aus der Adresse und geben Sie Token oder Passwort unten ein.
connect-url-exposed = Token oder Passwort würden unverschlüsselt über das Internet gesendet. Verwenden Sie wss:// oder die private Adresse des Gateways.
