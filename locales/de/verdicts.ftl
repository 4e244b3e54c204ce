### German. Model-translated, and not reviewed by a native speaker.
### Stale = Verwaist, Blocked = Blockiert, Waiting = Eingabe nötig, Failed = Fehlgeschlagen,
### session = Sitzung, run = Lauf, gateway = Gateway, grace = Karenzzeit, archive = Archiv (verb: archivieren).

facet-stale = Verwaist
facet-blocked = Blockiert
facet-unknown = Unbekannt
facet-running = Läuft
facet-queued = Eingereiht
facet-failed = Fehlgeschlagen
facet-timeout = Zeit abgelaufen
facet-killed = Gestoppt
facet-done = Fertig
facet-idle = Inaktiv
facet-waiting = Eingabe nötig
facet-unverified = Unbestätigt
facet-silent = Still
facet-recovering = Wiederanlauf
facet-live = Aktiver Lauf
facet-clock-skew = Zeitabweichung
confidence-probable = vermutlich

reason-live-run = Das Gateway meldet einen aktiven Lauf.
reason-live-events = Der Lauf sendet Ereignisse.
reason-live-request = Der Lauf hat etwas angefragt, und die Anfrage ist noch offen.
reason-unfinished-run = Das Gateway nennt keinen aktiven Lauf, aber seit seinem Start hat einer begonnen, dessen Ende nicht im Audit-Log steht.
reason-live-subagent = Ein Subagent arbeitet für diese Sitzung.
reason-external-runtime = Eine ACP-Sitzung kann in einem anderen Prozess laufen und gilt daher nie als „Verwaist“.
reason-within-grace = Derzeit kein aktiver Lauf, aber die Karenzzeit ({ $limit }) ist noch nicht abgelaufen.
reason-stale-proven = Als laufend markiert, doch das Gateway bestätigt, dass nichts läuft. Zuletzt aktiv: { $ago }.
reason-stale-unproven = Als laufend markiert, doch es wurde kein aktiver Lauf beobachtet. Zuletzt aktiv: { $ago }.
reason-stale-watched = Als laufend markiert, doch schon länger als { $limit } ohne aktiven Lauf.
reason-stale-undated = Als laufend markiert, doch es wurde kein aktiver Lauf beobachtet.
reason-blocked-by-event = Der letzte Lauf endete ohne brauchbares Ergebnis.
reason-blocked-by-audit = Laut Audit-Log endete der letzte Lauf ohne brauchbares Ergebnis.
reason-blocked-by-error-text = Diesen Fehler meldet OpenClaw, wenn ein Lauf ohne brauchbares Ergebnis endet.
reason-stored-stale = Die Quelle selbst meldet die Sitzung als verwaist.
reason-stored-blocked = Laut Quelle endete der letzte Lauf ohne brauchbares Ergebnis.
reason-stored-unknown = Die Quelle meldet „{ $word }“. Diesen Status kennt diese Version von runvitals nicht.
reason-stored-queued = Der Lauf steht in der Warteschlange.
reason-stored-failed = Der letzte Lauf ist fehlgeschlagen.
reason-stored-interrupted = Der letzte Lauf wurde unterbrochen.
reason-stored-timeout = Der letzte Lauf hat sein Zeitlimit erreicht.
reason-stored-killed = Der letzte Lauf wurde vorzeitig gestoppt.
reason-stored-done = Der letzte Lauf ist abgeschlossen.
reason-stored-idle = Es ist kein Lauf verzeichnet.

doubt-idleness-unproven = Diese Quelle kann nicht belegen, dass eine Sitzung inaktiv ist.
doubt-no-time = Der Eintrag hat keine Zeitangabe.
doubt-end-recorded = Für den Lauf ist ein Ende verzeichnet. Möglicherweise pausiert er für einen Subagenten.

waiting-for-approval = Ein Befehl wartet auf Freigabe.
waiting-for-question = Eine Frage wartet auf Antwort.
waiting-for-goal = Das Ziel lässt sich ohne menschliche Hilfe nicht weiterverfolgen.
waiting-for-attention = Der Agent bittet um Aufmerksamkeit.
waiting-for-observer = Laut Beobachter des Gateways wartet die Sitzung auf eine Person.
waiting-for-stuck = Laut Beobachter des Gateways hängt die Sitzung fest.
flag-unverified-external = Schon länger als { $limit } ohne Aktivität.
flag-unverified-run = Der Beginn dieses Laufs liegt mehr als { $limit } zurück.
flag-unverified-subagent = Allerdings sind alle aufgeführten Subagenten beendet.
flag-silent = Der Lauf hat schon länger als { $limit } kein Ereignis gesendet.
flag-recovering = Für den Wiederanlauf nach dem Neustart vorgemerkt.
flag-live = Dennoch ist ein Lauf aktiv.
flag-clock-skew = Die Zeitangaben liegen in der Zukunft. Irgendwo geht eine Uhr falsch.

advice-stale = Das muss weder Absturz noch verlorene Arbeit bedeuten. Eine Nachricht hebt den Status auf, ebenso das Zurücksetzen, mit dem die Unterhaltung von vorn beginnt. „Lauf beenden“ hilft hier nicht.
advice-waiting = Beantworten Sie die Anfrage hier oder in OpenClaw.
advice-unverified = Prüfen Sie, ob der andere Prozess oder der Subagent noch arbeitet.
advice-hidden-run = Lesen Sie die letzten Nachrichten, um zu sehen, ob der Lauf noch arbeitet. Falls er festhängt, starten Sie das Gateway neu: „Lauf beenden“ erreicht diesen Lauf nicht.
advice-silent = Bei einem langen Tool-Aufruf kann es so still sein. Falls der Lauf festhängt, beenden Sie ihn.
