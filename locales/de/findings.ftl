### German. Model-translated, and not reviewed by a native speaker.
### finding = Befund, job = Job, channel = Kanal, provider = Anbieter, mute = stummschalten, delivery = Zustellung.

outlook-findings =
    { $count ->
        [one] { $n } Befund erfordert Aufmerksamkeit
       *[other] { $n } Befunde erfordern Aufmerksamkeit
    }
findings-muted =
    { $count ->
        [one] { $n } Befund ist per Konfiguration stummgeschaltet.
       *[other] { $n } Befunde sind per Konfiguration stummgeschaltet.
    }
finding-affects = Betroffen: { $list }
finding-sessions =
    { $count ->
        [one] { $n } Sitzung
       *[other] { $n } Sitzungen
    }
finding-jobs =
    { $count ->
        [one] { $n } Job
       *[other] { $n } Jobs
    }
finding-since = Begann { $ago }
checks-done = Geprüft: { $list }.
checks-failed = Nicht vollständig prüfbar: { $list }.
checks-not-offered = Von dieser Quelle nicht angezeigt: { $list }.
check-name-sessions = Sitzungen
check-name-jobs = Jobs
check-name-channels = Kanäle
check-name-deliveries = Zustellungen
check-name-agents = Agenten
check-name-approvals = Freigaben
list-separator = { ", " }
kind-refusing = Lehnt ab
kind-looping = In Schleife
kind-overrun = Zu lange
kind-undelivered = Nicht zugestellt
kind-job-failing = Job-Fehler
kind-job-stuck = Job hängt
kind-job-overdue = Job überfällig
kind-job-disabled = Job abgeschaltet
kind-channel-down = Kanalausfall
kind-provider-failing = Anbieterfehler
kind-agent-degraded = Agentenausfall
finding-title-stale = { $name } ist als laufend markiert, doch nichts läuft
finding-title-blocked = { $name } hat keine brauchbare Antwort geliefert
finding-title-failed = { $name } ist fehlgeschlagen
finding-title-refusing = { $name } lehnt jede Nachricht ab
finding-title-waiting = { $name } wartet auf Sie
finding-title-request = Eine Anfrage wartet auf Sie
finding-title-unverified = { $name } läuft möglicherweise nicht mehr
finding-title-silent = { $name } kommt nicht voran
finding-title-looping = { $name } steckt in einer Schleife fest
finding-title-overrun = { $name } läuft schon zu lange
finding-title-queued = { $name } hat eine Nachricht, die nicht abgeholt wird
finding-title-undelivered = Eine Antwort von { $name } wurde nicht zugestellt
finding-title-lost-replies =
    { $count ->
        [one] { $n } Antwort wurde nicht zugestellt
       *[other] { $n } Antworten wurden nicht zugestellt
    }
finding-title-job-failing = Der Job { $name } schlägt fehl
finding-title-job-stuck = Der Job { $name } hängt fest
finding-title-job-overdue = Der Job { $name } ist nicht gestartet
finding-title-job-disabled = Das Gateway hat den Job { $name } abgeschaltet
finding-title-channel-down = Der Kanal { $name } ist ausgefallen
finding-title-provider-auth = { $name } hat den API-Schlüssel abgelehnt
finding-title-provider-billing = { $name } meldet ein Zahlungsproblem
finding-title-provider-rate-limit = Das Kontingent bei { $name } ist aufgebraucht
finding-title-agent-degraded = Der Agent { $name } ist außer Betrieb
cause-auth = Der Anbieter hat den Schlüssel abgelehnt.
cause-billing = Der Anbieter hat ein Zahlungsproblem gemeldet.
cause-rate-limit = Das Kontingent oder Ratenlimit des Anbieters wurde erreicht.
cause-context-overflow = Die Unterhaltung ist für das Modell zu lang geworden.
cause-timeout = Die Zeit ist abgelaufen.
cause-restart = Ein Neustart des Gateways hat den Lauf unterbrochen.
cause-provider-error = Der Anbieter hat mit einem Fehler geantwortet.
why-empty-answer = Der letzte Lauf lieferte eine leere Antwort.
why-tombstoned = Das Gateway konnte die Sitzung nach einem Neustart nicht wiederherstellen und hat aufgegeben.
why-provider-review = Der Anbieter hat die Sitzung zur Prüfung angehalten.
why-request = Eine Freigabe oder Frage wartet auf Antwort. Die zugehörige Sitzung ist nicht bekannt.
why-silent-model = Der Lauf wartet schon länger als { $limit } auf das Modell.
why-silent-tool = Der Lauf steckt schon länger als { $limit } im Tool { $tool }.
why-looping =
    { $count ->
        [one] Der Lauf hat { $tool } { $n }-mal in Folge auf dieselbe Weise aufgerufen.
       *[other] Der Lauf hat { $tool } { $n }-mal in Folge auf dieselbe Weise aufgerufen.
    }
why-overrun = Der aktuelle Lauf dauert schon länger als { $limit }.
why-reply-owed = Der Agent hat geantwortet, doch die Antwort ist nicht im Chat angekommen.
why-reply-lost = Der Agent hat geantwortet, doch das Gateway hat die Zustellung aufgegeben.
why-lost-replies = Das Gateway hat die Zustellung aufgegeben und nennt die betroffenen Sitzungen nicht.
why-job-failing =
    { $count ->
        [one] Der letzte Lauf ist fehlgeschlagen.
       *[other] Die letzten { $n } Läufe sind fehlgeschlagen.
    }
why-job-undelivered = Der Job ist gelaufen, doch sein Ergebnis konnte nicht zugestellt werden.
why-job-stuck = Der Job ist schon länger als { $limit } als laufend markiert, doch kein Lauf ist aktiv.
why-job-overdue = Der Job ist schon länger als { $limit } fällig.
why-job-disabled = Der Job läuft erst wieder, wenn Sie ihn aktivieren.
why-channel-ended = Das Gateway versucht nicht mehr, den Kanal zu verbinden. Daher gehen keine Nachrichten ein oder aus.
why-channel-down = Der Kanal ist schon länger als { $limit } nicht verbunden. Daher gehen keine Nachrichten ein oder aus.
why-provider-failing = Seitdem war bei diesem Anbieter kein Lauf erfolgreich.
why-agent-degraded = Das Gateway läuft ohne diesen Agenten, und seine Sitzungen lassen sich nicht prüfen.
flag-unverified-proven = Laut den Aufzeichnungen des Gateways läuft für diese Sitzung nichts.
reason-job-ok = Der letzte Lauf des Jobs { $name } war erfolgreich.
reason-job-error = Der letzte Lauf des Jobs { $name } ist fehlgeschlagen.
reason-job-skipped = Der letzte Lauf des Jobs { $name } wurde übersprungen.
reason-job-running = Der Job { $name } ist als laufend markiert.
reason-job-new = Der Job { $name } hat noch keinen Lauf abgeschlossen.
next-auth = Ersetzen Sie in OpenClaw den Schlüssel des Anbieters oder melden Sie sich beim Anbieter neu an. Wiederholen Sie dann, was fehlgeschlagen ist.
next-billing = Laden Sie beim Anbieter Guthaben auf oder klären Sie die Zahlung. Wiederholen Sie dann, was fehlgeschlagen ist.
next-rate-limit = Warten Sie, bis sich das Kontingent erneuert, erhöhen Sie es oder legen Sie ein Ausweichmodell fest. Wiederholen Sie dann, was fehlgeschlagen ist.
next-context-overflow = Senden Sie /compact, um die Unterhaltung zu kürzen, oder setzen Sie die Sitzung zurück. Senden Sie die Anfrage dann erneut.
next-timeout = Prüfen Sie, ob der Anbieter antwortet. Braucht die Arbeit länger, erhöhen Sie das Zeitlimit. Versuchen Sie es dann erneut.
next-restart = Prüfen Sie, wie weit der Lauf gekommen ist, und starten Sie ihn dann erneut. Er wird nicht von selbst fortgesetzt.
next-provider-error = Prüfen Sie Namen und Einstellungen des Modells sowie den Status des Anbieters. Versuchen Sie es dann erneut.
next-unknown = Suchen Sie den Fehler im Log des Gateways, beheben Sie ihn und versuchen Sie es erneut.
next-tombstoned = Stellen Sie die Sitzung in OpenClaw wieder her oder setzen Sie sie zurück, um die Unterhaltung von vorn zu beginnen.
next-provider-review = Öffnen Sie die Sitzung in OpenClaw, um den Prüfbericht zu lesen. Machen Sie dort weiter oder beginnen Sie eine neue Sitzung.
next-silent-model = Prüfen Sie, ob der Anbieter antwortet. Falls nicht, beenden Sie den Lauf und senden Sie die Anfrage erneut.
next-request = Antworten Sie in dem Chat oder der App, wo die Anfrage eingegangen ist.
next-looping = Beenden Sie den Lauf, denn jeder Aufruf kostet Tokens. Teilen Sie dem Agenten dann mit, worauf er gewartet hat.
next-overrun = Lesen Sie die letzten Nachrichten. Falls der Lauf nicht vorankommt, beenden Sie ihn.
next-undelivered = Prüfen Sie den Kanal. Lesen Sie dann die Antwort in der Sitzung und leiten Sie sie selbst weiter.
next-lost-replies = Prüfen Sie die Kanäle. Um zu sehen, zu welchen Sitzungen die Antworten gehören, starten Sie runvitals auf dem Gateway-Rechner.
next-job-undelivered = Prüfen Sie Kanal und Empfänger des Jobs. Führen Sie den Job dann erneut aus.
next-job-stuck = Starten Sie das Gateway neu. Bis dahin läuft der Job nicht.
next-job-overdue = Prüfen Sie, ob das Gateway läuft und ob ein anderer Job den Scheduler aufhält.
next-job-disabled = Beheben Sie den Fehler, an dem der Job gescheitert ist, und aktivieren Sie ihn dann wieder.
next-channel-down = Prüfen Sie Token oder Anmeldung des Kanals sowie seine Netzwerkverbindung. Starten Sie den Kanal dann neu.
next-agent-degraded = Stoppen Sie das Gateway, reparieren Sie die Datenbank des Agenten und starten Sie das Gateway wieder.
