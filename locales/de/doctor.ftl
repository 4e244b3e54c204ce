unreachable-title = Gateway nicht erreichbar
unreachable-fix =
    { $place ->
        [page] Prüfen Sie die Adresse und ob das Gateway läuft. Auf einer HTTPS-Website muss der Browser außerdem auf Ihr lokales Netzwerk zugreifen dürfen. Führen Sie auf dem Gateway-Rechner Folgendes aus:
       *[server] Prüfen Sie die Adresse und ob das Gateway läuft. Führen Sie auf dem Gateway-Rechner Folgendes aus:
    }
untrusted-certificate-title = Das Zertifikat des Gateways gilt nicht als vertrauenswürdig
untrusted-certificate-fix = Ist es selbstsigniert, starten Sie runvitals mit --tls-fingerprint und dem SHA-256 des Zertifikats. Dieser Befehl gibt ihn auf dem Gateway-Rechner aus:
not-a-gateway-title = Unter dieser Adresse läuft kein OpenClaw-Gateway
not-a-gateway-fix = Es kam eine Antwort, aber nicht der Handshake von OpenClaw. Prüfen Sie den Port und ob ein etwaiger Proxy WebSockets weiterleitet.
connection-lost-title = Die Verbindung zum Gateway wurde unterbrochen
connection-lost-fix = Möglicherweise startet es neu. Bleibt es unerreichbar, führen Sie auf dem Gateway-Rechner Folgendes aus:
unresponsive-title = Das Gateway antwortet nicht mehr
unresponsive-fix = Möglicherweise ist es überlastet oder dieser Computer war im Ruhezustand. Antwortet es weiterhin nicht, führen Sie auf dem Gateway-Rechner Folgendes aus:
starting-title = Das Gateway startet noch
starting-fix = Sie müssen nur warten.

token-missing-title = Das Gateway verlangt sein Token
token-rejected-title = Das Gateway hat das Token abgelehnt
password-missing-title = Das Gateway verlangt sein Passwort
password-rejected-title = Das Gateway hat das Passwort abgelehnt
device-token-rejected-title = Das Gateway akzeptiert das Token dieses Geräts nicht mehr
device-token-rejected-fix =
    { $place ->
        [page] Es wurde widerrufen oder ersetzt. Geben Sie das Token oder Passwort des Gateways ein, um sich neu anzumelden.
       *[server] Es wurde widerrufen oder ersetzt. Setzen Sie OPENCLAW_GATEWAY_TOKEN oder OPENCLAW_GATEWAY_PASSWORD und starten Sie runvitals neu.
    }
rate-limited-title = Das Gateway lehnt Anmeldungen nach zu vielen Fehlversuchen ab
rate-limited-fix = Prüfen Sie Token oder Passwort und warten Sie einige Minuten, bis die Sperre endet.

pairing-required-title = Dieses Gerät muss gekoppelt werden
pairing-required-fix = Geben Sie es auf dem Gateway-Rechner frei. Danach gelingt der nächste Versuch.
origin-refused-title = Das Gateway lässt den Origin dieser Seite nicht zu
origin-refused-fix = Tragen Sie { $origin } in der openclaw.json des Gateways unter gateway.controlUi.allowedOrigins zusätzlich zu den vorhandenen Origins ein und starten Sie das Gateway neu:
missing-scope-title = Dieses Gerät darf keine Sitzungen lesen
missing-scope-fix = Das Gateway hat es ohne den Scope operator.read zugelassen. Suchen Sie das Gerät namens runvitals, entfernen Sie es und verbinden Sie sich erneut, um es neu zu koppeln:
protocol-mismatch-title = Das Gateway verwendet eine andere Protokollversion
protocol-mismatch-fix = Das Gateway erwartet Protokoll { $theirs }, runvitals verwendet { $ours }. Aktualisieren Sie das ältere der beiden Programme.
protocol-unknown-fix = Das Gateway akzeptiert das von runvitals verwendete Protokoll { $ours } nicht. Aktualisieren Sie das ältere der beiden Programme.
refused-title = Das Gateway hat die Verbindung abgelehnt
list-failed-title = Das Gateway konnte seine Sitzungen nicht auflisten
see-gateway-log-fix = Der Grund sollte in seinem Log stehen. Führen Sie auf dem Gateway-Rechner Folgendes aus:

unreadable-title = Die Quelle ist nicht lesbar
unreadable-fix =
    { $place ->
        [page] Die Seite, die diese Konsole einbettet, muss ein Ergebnis von sessions.list liefern.
       *[server] Möglicherweise wird sie gerade geschrieben. Sie wird bei jeder Änderung neu gelesen.
    }
server-gone-title = runvitals nicht erreichbar
server-gone-fix = Das Programm hinter dieser Seite läuft nicht mehr oder das Netzwerk ist ausgefallen. Starten Sie es neu und öffnen Sie den ausgegebenen Link:
link-expired-title = Diese Seite benötigt den von runvitals ausgegebenen Link
link-expired-fix = Jeder Start erzeugt einen eigenen Link, der auf #token=… endet. Öffnen Sie den neuesten aus dem Terminal.
