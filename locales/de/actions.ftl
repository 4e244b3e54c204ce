action-messages = Nachrichten laden
action-send = Nachricht senden
action-abort = Lauf beenden
action-reset = Zurücksetzen
action-archive = Archivieren
action-delete = Löschen
action-approve = Einmal freigeben
action-deny = Ablehnen
action-answer = Antworten
confirm-send-title =
    { $count ->
        [one] Nachricht an { $n } Sitzung senden
       *[other] Nachricht an { $n } Sitzungen senden
    }
confirm-send-effect = Der Agent antwortet darauf und nutzt eventuell seine Tools. Eine Nachricht wie /reset wird als Text gesendet, nie als Befehl.
confirm-send-label = Nachricht
confirm-abort-title =
    { $count ->
        [one] { $n } Lauf vorzeitig beenden?
       *[other] { $n } Läufe vorzeitig beenden?
    }
confirm-abort-loses = Die unfertige Antwort geht verloren, wartende Nachrichten möglicherweise auch. Was der Agent bereits getan hat, bleibt bestehen.
confirm-recover-title =
    { $count ->
        [one] { $n } Sitzung wiederherstellen?
       *[other] { $n } Sitzungen wiederherstellen?
    }
confirm-reset-title =
    { $count ->
        [one] { $n } Sitzung zurücksetzen?
       *[other] { $n } Sitzungen zurücksetzen?
    }
confirm-reset-effect = Der Agent verliert die bisherige Unterhaltung und beginnt von vorn. Das lässt sich nicht rückgängig machen.
confirm-archive-title =
    { $count ->
        [one] { $n } Sitzung archivieren?
       *[other] { $n } Sitzungen archivieren?
    }
confirm-archive-stops = Eine archivierte Sitzung nimmt keine neue Arbeit an, und runvitals überwacht sie nicht mehr. OpenClaw kann ihre Unterhaltung wiederherstellen.
confirm-delete-title =
    { $count ->
        [one] { $n } Sitzung löschen?
       *[other] { $n } Sitzungen löschen?
    }
confirm-delete-effect = Die Sitzung und ihre Einstellungen gehen verloren, die Unterhaltung bleibt nur als Archivdatei erhalten. Das lässt sich nicht rückgängig machen.
confirm-recheck = Eine Sitzung, die sich inzwischen geändert hat, wird übersprungen.
confirm-unproven = Hier läuft möglicherweise noch etwas, das dadurch vorzeitig beendet werden könnte.
confirm-left-out =
    { $count ->
        [one] { $n } ausgewählte Sitzung wird ausgelassen: Die Aktion ist auf sie nicht anwendbar oder es sind zu viele ausgewählt.
       *[other] { $n } ausgewählte Sitzungen werden ausgelassen: Die Aktion ist auf sie nicht anwendbar oder es sind zu viele ausgewählt.
    }
confirm-checking = Weitere Auswirkungen werden geprüft …
confirm-tick-to-include =
    { $count ->
        [one] { $n } Sitzung hat einen Job oder einen Worktree. Sie wird ausgelassen, sofern Sie sie unten nicht ankreuzen.
       *[other] { $n } Sitzungen haben einen Job oder einen Worktree. Jede wird ausgelassen, sofern Sie sie unten nicht ankreuzen.
    }
loss-disables-jobs = Stoppt ihre geplanten Jobs. Beim Wiederherstellen der Sitzung werden sie eventuell nicht wieder aktiviert.
loss-removes-worktree = Entfernt ihren Git-Worktree.
batch-progress = { $done } von { $total }
batch-stop = Anhalten
total-send = { $n } gesendet
total-abort = { $n } vorzeitig beendet
total-recover = { $n } wiederhergestellt
total-reset = { $n } zurückgesetzt
total-archive = { $n } archiviert
total-delete = { $n } gelöscht
total-refused = { $n } abgelehnt
total-unanswered = { $n } ohne Antwort
total-skipped = { $n } übersprungen
total-not-sent = { $n } nicht gesendet
total-list = { $first }, { $next }
ending-done = Erledigt
ending-came-alive = Übersprungen: Inzwischen hat ein Lauf begonnen.
ending-replaced = Übersprungen: Die Sitzung wurde inzwischen zurückgesetzt oder ersetzt.
ending-gone = Übersprungen: nicht mehr vorhanden.
ending-run-ended = Übersprungen: Dieser Lauf ist bereits beendet.
ending-already-running = Übersprungen: Der Job läuft bereits.
ending-not-needed = Übersprungen: Das ist bereits behoben.
ending-unsuitable = Übersprungen: Der Job hat sich inzwischen geändert.
ending-did-not-start = Das Gateway hat den Start nicht ausgeführt.
ending-not-resumed = Die Sitzung wurde wiederhergestellt, doch ihre Arbeit ist nicht wieder angelaufen.
ending-would-disable-jobs = Übersprungen: Ein geplanter Job würde gestoppt.
ending-would-remove-worktree = Übersprungen: Ein Git-Worktree würde entfernt.
ending-unavailable = Das Gateway kann diese Nachrichten gerade nicht anzeigen.
ending-not-allowed = Abgelehnt: Dazu ist diese Konsole nicht berechtigt.
ending-refused = Vom Gateway abgelehnt.
ending-not-sent = Nicht gesendet, es hat sich also nichts geändert.
ending-unanswered = Das Gateway hat nicht geantwortet. Prüfen Sie, ob es geklappt hat, bevor Sie es erneut versuchen.
requests-title = Ihre Eingabe ist nötig
request-command = Diesen Befehl ausführen?
request-directory = Verzeichnis:
request-host = Ausführung auf:
request-node = Ausführung auf Node:
request-approval = Diese Anfrage freigeben?
request-question = Der Agent hat eine Frage
request-time-left = Restzeit: { $duration }
request-expired = Die Zeit ist abgelaufen
request-own-answer = Eigene Antwort
request-secret = Hier wird nach vertraulichen Daten gefragt. Antworten Sie daher in OpenClaw.
request-incomplete = Beantworten Sie zuerst alle Fragen.
