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
gateway-busy-title = Das Gateway nimmt gerade keine Verbindungen an
starting-fix = Sie müssen nur warten.
token-missing-title = Das Gateway verlangt sein Token
token-rejected-title = Das Gateway hat das Token abgelehnt
give-token-fix =
    { $place ->
        [page] Geben Sie den Wert von gateway.auth.token aus der openclaw.json des Gateways ein.
       *[server] Es steht unter gateway.auth.token in der openclaw.json des Gateways. Enthält die openclaw.json dieses Rechners ein Token für dieses Gateway, korrigieren Sie es dort. Setzen Sie andernfalls OPENCLAW_GATEWAY_TOKEN und starten Sie runvitals neu.
    }
password-missing-title = Das Gateway verlangt sein Passwort
password-rejected-title = Das Gateway hat das Passwort abgelehnt
give-password-fix =
    { $place ->
        [page] Geben Sie den Wert von gateway.auth.password aus der openclaw.json des Gateways ein.
       *[server] Es steht unter gateway.auth.password in der openclaw.json des Gateways. Enthält die openclaw.json dieses Rechners ein Passwort für dieses Gateway, korrigieren Sie es dort. Setzen Sie andernfalls OPENCLAW_GATEWAY_PASSWORD und starten Sie runvitals neu.
    }
device-token-rejected-title = Das Gateway akzeptiert das Token dieses Geräts nicht mehr
device-token-rejected-fix =
    { $place ->
        [page] Es wurde widerrufen oder ersetzt. Geben Sie das Token oder Passwort des Gateways ein, um sich neu anzumelden.
       *[server] Es wurde widerrufen oder ersetzt. Setzen Sie OPENCLAW_GATEWAY_TOKEN oder OPENCLAW_GATEWAY_PASSWORD und starten Sie runvitals neu.
    }
scope-mismatch-title = Das Token dieses Geräts erlaubt nicht, was runvitals anfordert
scope-mismatch-fix = Das Token selbst ist gültig. Verbinden Sie sich einmal mit dem Token oder Passwort des Gateways und geben Sie die Anfrage frei, falls hier eine erscheint:
secret-not-configured-title = Das Gateway hat kein eigenes Token oder Passwort
secret-not-configured-fix = Solange das so ist, kann sich niemand anmelden. Setzen Sie in seiner openclaw.json passend zu gateway.auth.mode entweder gateway.auth.token oder gateway.auth.password und starten Sie das Gateway neu.
unauthorized-title = Das Gateway hat diese Verbindung nicht autorisiert
unauthorized-fix = Es muss nicht am Token liegen. Prüfen Sie hinter einem Proxy gateway.trustedProxies und ob der Benutzer des Proxys zugelassen ist. Das Log des Gateways nennt den Grund:
verified-user-required-title = Das Gateway muss wissen, wer sich verbindet
verified-user-required-fix = Es vergibt Rollen an Personen, daher reicht das Token eines Geräts nicht. Verbinden Sie sich über seinen vertrauenswürdigen Proxy oder Tailscale, oder verwenden Sie das Token oder Passwort des Gateways.
identity-header-required-title = Der Proxy hat dem Gateway nicht mitgeteilt, wer sich verbindet
identity-header-required-fix = Verwenden Sie die Adresse des Proxys statt der des Gateways und prüfen Sie, ob der Proxy WebSocket-Anfragen seine Identitäts-Header hinzufügt. Ein Token kann sie nicht ersetzen.
tailscale-rejected-title = Das Gateway konnte Ihre Tailscale-Identität nicht bestätigen
tailscale-rejected-fix = Verwenden Sie seine Adresse bei Tailscale Serve von einem Gerät aus, auf dem eine Person angemeldet ist, oder das Token oder Passwort des Gateways. Prüfen Sie auf beiden Rechnern:
signature-rejected-title = Das Gateway hat die Signatur dieses Geräts abgelehnt
signature-rejected-fix = Am Token liegt es nicht. Bleibt es dabei, prüfen Sie, dass die Uhr des Gateways stabil läuft und kein Proxy WebSocket-Nachrichten verändert, und aktualisieren Sie runvitals. Mehr steht im Log des Gateways:
proxy-refused-title = Die Verbindung wurde vor dem Handshake des Gateways abgewiesen
proxy-refused-fix = Wahrscheinlich verlangt ein Proxy vor dem Gateway eine Anmeldung. Setzen Sie in der openclaw.json dieses Rechners gateway.remote.url auf diese Adresse und gateway.remote.edgeAuth auf die Header des Proxys.
rate-limited-title = Das Gateway lehnt Anmeldungen nach zu vielen Fehlversuchen ab
rate-limited-fix = Prüfen Sie Token oder Passwort und warten Sie einige Minuten, bis die Sperre endet.
pairing-required-title = Dieses Gerät muss gekoppelt werden
pairing-required-fix = Geben Sie es auf dem Gateway-Rechner frei. Danach verbindet sich runvitals von selbst.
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
server-gone-fix = Das Programm hinter dieser Seite läuft nicht mehr oder das Netzwerk ist ausgefallen. Die Seite verbindet sich von selbst wieder, sobald runvitals läuft:
link-expired-title = Dieser Browser ist nicht angemeldet
link-expired-fix = Er braucht den Link, den runvitals beim letzten Start ausgegeben hat, oder einen Link von „runvitals access add“. Falls Sie zuvor angemeldet waren, gilt dieser Zugang nicht mehr.
