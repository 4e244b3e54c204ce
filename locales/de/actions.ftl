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
confirm-send-effect = Die Nachricht startet einen Lauf, der das Modell und eventuell Tools nutzt. Sie wird als Text gesendet, nie als Befehl.
confirm-send-label = Nachricht
confirm-abort-title =
    { $count ->
        [one] { $n } Lauf vorzeitig beenden?
       *[other] { $n } Läufe vorzeitig beenden?
    }
confirm-abort-loses = Die unfertige Antwort geht verloren, ebenso Nachrichten in der Warteschlange, sofern das Gateway sie verwerfen kann. Was die Tools bereits getan haben, wird nicht rückgängig gemacht.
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
confirm-recheck = Jede Sitzung wird unmittelbar vorher neu gelesen und übersprungen, falls sie sich geändert hat.
confirm-unproven = Die Quelle kann nicht belegen, dass hier nichts läuft. Ein intakter Lauf könnte also vorzeitig beendet werden.
confirm-left-out =
    { $count ->
        [one] { $n } ausgewählte Sitzung wird ausgelassen: Die Aktion ist auf sie nicht anwendbar oder der Stapel ist voll.
       *[other] { $n } ausgewählte Sitzungen werden ausgelassen: Die Aktion ist auf sie nicht anwendbar oder der Stapel ist voll.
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
ending-replaced = Übersprungen: Die Sitzung wurde inzwischen ersetzt.
ending-gone = Übersprungen: nicht mehr vorhanden.
ending-run-ended = Übersprungen: Dieser Lauf ist bereits beendet.
ending-would-disable-jobs = Übersprungen: Ein geplanter Job würde gestoppt.
ending-would-remove-worktree = Übersprungen: Ein Git-Worktree würde entfernt.
ending-unavailable = Das Gateway kann diese Unterhaltung gerade nicht anzeigen. Das heißt nicht, dass sie leer ist.
ending-not-allowed = Abgelehnt: Dazu ist diese Konsole nicht berechtigt.
ending-refused = Vom Gateway abgelehnt.
ending-not-sent = Nicht gesendet, es hat sich also nichts geändert.
ending-unanswered = Keine Antwort erhalten. Ob die Aktion ausgeführt wurde, ist unklar. Sie wird nicht erneut gesendet.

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
