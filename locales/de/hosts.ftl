facet-starting = Startet
reason-wake-grace = Der Container ist gerade gestartet und hat die unerledigte Nachricht noch nicht übernommen.
reason-claim-live = Der Container bearbeitet eine Nachricht.
reason-claim-stuck = Der Container hat { $ago } eine Nachricht übernommen und seitdem kein Lebenszeichen gegeben.
reason-silent-too-long = Der Container hat schon länger als { $limit } kein Lebenszeichen gegeben.
reason-claim-orphaned = Eine Nachricht ist als in Bearbeitung markiert, aber es ist kein laufender Container bekannt.
reason-in-tool = Der Container führt einen Tool-Aufruf aus, der { $ago } begonnen hat.
reason-tool-overdue = Ein Tool-Aufruf hat { $ago } begonnen und sein Zeitlimit ({ $limit }) überschritten.
reason-later-turn = Der Container hat { $ago } eine Nachricht übernommen und scheint sie zu bearbeiten.
reason-turn-hung = Der Container hat { $ago } eine Nachricht übernommen, seitdem hat das Modell nicht geantwortet.
reason-turn-lost = Der Container hat mitten in einem Lauf gestoppt. Die Nachricht ist daher vermutlich verloren.
reason-retry-pending = Eine Nachricht wartet auf ihre Wiederholung.
reason-turn-error = Der letzte Lauf endete mit einem Fehler statt einer Antwort.
reason-delivery-failed = Der Host hat es aufgegeben, eine Antwort an den Chat zu senden.
reason-reply-unsent = Eine Antwort ist fertig, aber der Host hat sie nicht gesendet.
reason-task-ended = Eine wiederkehrende Aufgabe ist fehlgeschlagen, und es ist kein weiterer Lauf geplant.
reason-message-failed = Die neueste Nachricht ist fehlgeschlagen.
reason-stopped-unanswered = Der Container hat { $ago } eine Nachricht übernommen und gestoppt, ohne etwas zu senden.
flag-unverified-turn = Vielleicht wurde er unterbrochen, vielleicht gab es nichts zu sagen.
reason-due = Eine Nachricht wartet auf Abholung.
reason-retries-exhausted = Die neueste Nachricht ist bei jeder Wiederholung fehlgeschlagen.
reason-nothing-due = Keine Nachricht ist fällig.
reason-closed = Die Sitzung ist geschlossen.
reason-unreadable = Die Datenbanken der Sitzung waren nicht lesbar.
nanoclaw-host-stopped = Der NanoClaw-Host läuft nicht.
nanoclaw-loop =
    { $count ->
        [one] Neustartschleife: Der Container hat { $n }-mal bei derselben Nachricht gestoppt.
       *[other] Neustartschleife: Der Container hat { $n }-mal bei derselben Nachricht gestoppt.
    }
forecast-stop-in = Ohne Lebenszeichen wartet der Host noch etwa { $duration } und stoppt dann den Container.
forecast-stop-now = Der Host stoppt den Container voraussichtlich innerhalb einer Minute.
forecast-wake = Der Host startet voraussichtlich innerhalb einer Minute einen Container.
forecast-stop-overdue = Der Host hätte den Container { $ago } stoppen sollen, hat es aber nicht getan. Prüfen Sie, ob NanoClaw läuft.
forecast-wake-overdue = Der Host hätte { $ago } einen Container starten sollen, doch es arbeitet keiner. Entweder läuft der Host nicht, oder seine Container starten nicht.
forecast-retry-next = Als Nächstes folgt Wiederholung { $retry } von { $most }.
forecast-retry-in = Bis Wiederholung { $retry } von { $most } dauert es noch etwa { $duration }.
forecast-give-up = Alle Wiederholungen sind aufgebraucht, die Nachricht wird also fehlschlagen.
advice-nanoclaw-stale = Der Host sollte die Nachricht von selbst erneut verarbeiten. Ändert sich einige Minuten lang nichts, prüfen Sie, ob NanoClaw läuft.
advice-nanoclaw-blocked = Suchen Sie die Ursache in logs/nanoclaw.error.log und senden Sie die Nachricht dann erneut. Sie wird nicht automatisch wiederholt.
advice-nanoclaw-queued = Eine Nachricht wartet schon zu lange. Prüfen Sie, ob NanoClaw läuft und Container starten kann.
advice-nanoclaw-host = Starten Sie NanoClaw. Bis dahin wird keine Nachricht angenommen, wiederholt oder gesendet.
advice-nanoclaw-hung = Stoppen Sie den Container und senden Sie die Nachricht dann erneut. Sie wird nicht automatisch wiederholt, und auch zwischenzeitlich gesendete Nachrichten gehen verloren.
advice-nanoclaw-turn-lost = Senden Sie die Nachricht erneut, denn sie wird nicht automatisch wiederholt. Sehen Sie in logs/nanoclaw.error.log nach, warum der Container gestoppt hat.
advice-nanoclaw-turn-error = Lesen Sie den Fehler im Chat und beheben Sie die Ursache, etwa den Schlüssel für den Anbieter. Senden Sie die Nachricht dann erneut.
advice-nanoclaw-delivery-failed = Sehen Sie in logs/nanoclaw.error.log nach, warum der Kanal die Antwort abgelehnt hat. Fordern Sie sie dann neu an, denn sie wird nicht noch einmal gesendet.
advice-nanoclaw-unsent = Prüfen Sie, ob NanoClaw läuft, und starten Sie es neu, falls ja. Sobald es läuft, sendet es wartende Antworten.
advice-nanoclaw-task-ended = Suchen Sie die Ursache in logs/nanoclaw.error.log und bitten Sie den Agenten dann, die Aufgabe neu zu planen.
advice-nanoclaw-silent = Prüfen Sie, ob der Anbieter antwortet. Falls nicht, stoppen Sie den Container. Der Host verarbeitet die Nachricht dann erneut.
advice-nanoclaw-unverified = Sehen Sie im Chat nach. Falls die letzte Nachricht eine Antwort erforderte, senden Sie sie erneut.
advice-nanoclaw-question = Beantworten Sie die Frage im Chat, bevor die Zeit abläuft.
advice-nanoclaw-approval = Geben Sie die Anfrage in dem Chat frei, an den NanoClaw sie gesendet hat, oder lehnen Sie sie dort ab.
advice-nanoclaw-loop = Sehen Sie in logs/nanoclaw.error.log nach, warum der Container immer wieder stoppt.
nanoclaw-container = Container
nanoclaw-container-running = Läuft
nanoclaw-container-stopped = Gestoppt
nanoclaw-claim = Nachricht übernommen
nanoclaw-turn = Lauf oder Tool-Aufruf begonnen
nanoclaw-heartbeat = Letztes Lebenszeichen
nanoclaw-heartbeat-none = Keines
nanoclaw-tool = Aktuelles Tool
nanoclaw-retries = Wiederholungen
nanoclaw-retries-used = { $retry } von { $most }
nanoclaw-verdict = Bewertung des Hosts
nanoclaw-verdict-ok = In Ordnung
nanoclaw-verdict-claim-stuck = Hängt nach Übernahme fest
nanoclaw-verdict-silent-too-long = Zu lange still
warning-unreadable-sessions =
    { $count ->
        [one] Die Datenbanken von { $n } Sitzung sind belegt, fehlen oder sind beschädigt.
       *[other] Die Datenbanken von { $n } Sitzungen sind belegt, fehlen oder sind beschädigt.
    }
blind-spot-host = Diese Version von NanoClaw verzeichnet nicht, ob der Host läuft.
column-source = Quelle
source-about = { $name }: { $text }
source-secret-fix = Tragen Sie Token oder Passwort dieser Quelle in die mit --config angegebene Datei ein und starten Sie runvitals neu.
source-certificate-fix = Ist es selbstsigniert, tragen Sie den tlsFingerprint dieser Quelle in die mit --config angegebene Datei ein. Dieser Befehl gibt ihn auf dem Gateway-Rechner aus:
