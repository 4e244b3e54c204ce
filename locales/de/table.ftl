filters-label = Nach Status filtern
search-label = Sitzungen suchen
search-placeholder = Suche: Name, Schlüssel, Modell, Fehler
filters-more = Filter
filters-clear = Filter aufheben
filters-hide-attention =
    { $count ->
        [one] Die Filter verbergen { $n } Sitzung, die Aufmerksamkeit erfordert.
       *[other] Die Filter verbergen { $n } Sitzungen, die Aufmerksamkeit erfordern.
    }
filters-matches =
    { $count ->
        [one] { $n } Sitzung gefunden.
       *[other] { $n } Sitzungen gefunden.
    }
filter-only = Nur { $value }
filter-exclude = { $value } ausschließen
filter-excluded = Ohne { $value }
filter-remove = Diesen Filter entfernen
dimension-source = Quelle
dimension-agent = Agent
dimension-kind = Art
dimension-runtime = Runtime
table-label = Sitzungen
column-status = Status
column-session = Sitzung
column-reason = Kurzinfo
column-model = Agent und Modell
column-activity = Zuletzt aktiv
usage-running = Läuft schon { $duration }
usage-ran = Lief { $duration }
usage-tokens =
    { $count ->
        [one] { $n } Token
       *[other] { $n } Tokens
    }
table-no-match = Keine Sitzung passt zu den Filtern.
table-select-all = Alle passenden Sitzungen auswählen
table-select = { $name } auswählen
table-group =
    { $count ->
        [one] { $n } ähnliche Sitzung
       *[other] { $n } ähnliche Sitzungen
    }
selection-count =
    { $count ->
        [one] { $n } ausgewählt
       *[other] { $n } ausgewählt
    }
selection-clear = Auswahl aufheben
session-muted = Stummgeschaltet
session-muted-help = Die Konfiguration schaltet diese Sitzung stumm. Ihre Befunde werden daher nicht gezählt.
mark-acknowledge = Quittieren
mark-snooze = Für { $duration } nicht melden
mark-undo = Wieder melden
mark-acknowledged = Quittiert
mark-snoozed = Meldung pausiert bis { $time }
mark-help = Gilt in diesem Browser bis zum nächsten Lauf der Sitzung.
detail-label = Sitzungsdetails
detail-gone = Diese Sitzung steht nicht in der Liste. Möglicherweise wurde sie gelöscht oder archiviert.
detail-next = Was zu tun ist
detail-nothing-to-do = Kein Handlungsbedarf.
detail-read-only =
    { $place ->
        [page] Diese Konsole hat nur Lesezugriff. Um hier einzugreifen, melden Sie sich ab und verbinden Sie sich mit „Aktionen erlauben“ neu.
       *[server] Diese Konsole hat nur Lesezugriff. Um hier einzugreifen, starten Sie runvitals mit --allow-actions.
    }
detail-stock-link = In OpenClaw öffnen
detail-evidence = Belege
presence-present = Vorhanden
presence-absent = Nicht vorhanden
presence-unknown = Unbekannt
clue-live-run = Aktiver Lauf
clue-activity = Von runvitals beobachtete Aktivität
clue-subagent = Aktiver Subagent
clue-external = Externe Runtime (ACP)
clue-end = Verzeichnetes Ende des Laufs
clue-aborted = Vermerk, dass der Lauf vorzeitig beendet wurde
clue-blocked = Vermerk, dass der Lauf blockiert wurde
clue-approval = Ausstehende Freigabe
clue-question = Offene Frage
detail-facts = Details
fact-shown = Angezeigter Status
fact-stored = Gespeicherter Status
fact-none = Keiner
fact-rule = Regel
fact-started = Beginn des Laufs
fact-ended = Ende des Laufs
fact-model = Modell
fact-session-id = Sitzungs-ID
fact-channel = Kanal
fact-usage = Verbrauch
fact-error = Letzter Fehler
limit-grace = Ohne aktiven Lauf, bis „Verwaist“
limit-silence = Ohne Ereignis, bis „Still“
limit-external = Extern und ohne Aktivität, bis „Unbestätigt“
detail-transitions = Beobachtete Änderungen
detail-no-transitions = Keine seit dem Öffnen dieser Seite.
detail-became = wurde zu
detail-parent = Übergeordnet
detail-children = Untergeordnet
detail-messages = Letzte Nachrichten
detail-no-messages = Keine Nachrichten vorhanden.
role-user = Benutzer
role-assistant = Assistent
role-tool = Tool
role-other = System
rows-left-out =
    { $count ->
        [one] { $n } Sitzung ist noch nicht geladen.
       *[other] { $n } Sitzungen sind noch nicht geladen.
    }
