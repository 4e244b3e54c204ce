facet-starting = Startet

reason-wake-grace = Der Container ist gerade gestartet und muss noch eine frühere Nachrichtenübernahme aufheben.
reason-claim-live = Der Container bearbeitet eine Nachricht.
reason-claim-stuck = Eine Nachricht wurde { $ago } übernommen, seitdem gab es kein Lebenszeichen.
reason-silent-too-long = Der Container hat schon länger als { $limit } kein Lebenszeichen gegeben.
reason-claim-orphaned = Eine Nachricht gilt noch als übernommen, aber es ist kein laufender Container bekannt.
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
forecast-retry-next = Als Nächstes folgt Wiederholung { $retry } von { $most }.
forecast-retry-in = Bis Wiederholung { $retry } von { $most } dauert es noch etwa { $duration }.
forecast-give-up = Alle Wiederholungen sind aufgebraucht, die Nachricht wird also fehlschlagen.

advice-nanoclaw-stale = Der Host sollte die Nachricht von selbst erneut verarbeiten. Ändert sich einige Minuten lang nichts, prüfen Sie, ob NanoClaw läuft.
advice-nanoclaw-blocked = Suchen Sie die Ursache in logs/nanoclaw.error.log und senden Sie die Nachricht dann erneut. Sie wird nicht automatisch wiederholt.
advice-nanoclaw-queued = Eine Nachricht wartet schon zu lange. Prüfen Sie, ob NanoClaw läuft und Container starten kann.
advice-nanoclaw-loop = Sehen Sie in logs/nanoclaw.error.log nach, warum der Container immer wieder stoppt.

nanoclaw-container = Container
nanoclaw-container-running = Läuft
nanoclaw-container-stopped = Gestoppt
nanoclaw-claim = Nachricht übernommen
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
