unreachable-title = De gateway is niet bereikbaar
unreachable-fix =
    { $place ->
        [page] Controleer het adres en of de gateway draait. Op een HTTPS-site moet de browser ook toegang tot je lokale netwerk hebben. Voer dit uit op de machine van de gateway:
       *[server] Controleer het adres en of de gateway draait. Voer dit uit op de machine van de gateway:
    }
untrusted-certificate-title = Het certificaat van de gateway wordt niet vertrouwd
untrusted-certificate-fix = Is het zelfondertekend, start runvitals dan met --tls-fingerprint en de SHA-256 van het certificaat. Zo vraag je die op de machine van de gateway op:
not-a-gateway-title = Op dat adres draait geen OpenClaw-gateway
not-a-gateway-fix = Er kwam antwoord, maar niet met de handshake van OpenClaw. Controleer de poort en of een eventuele proxy WebSockets doorgeeft.
connection-lost-title = De verbinding met de gateway is verbroken
connection-lost-fix = Mogelijk start de gateway opnieuw op. Komt die niet terug, voer dan dit uit op die machine:
unresponsive-title = De gateway reageert niet meer
unresponsive-fix = Mogelijk is de gateway overbelast of stond deze computer in de slaapstand. Blijft een reactie uit, voer dan dit uit op de machine van de gateway:
starting-title = De gateway is nog aan het opstarten
starting-fix = Je hoeft alleen te wachten.

token-missing-title = De gateway vraagt om het token
token-rejected-title = De gateway heeft het token geweigerd
password-missing-title = De gateway vraagt om het wachtwoord
password-rejected-title = De gateway heeft het wachtwoord geweigerd
device-token-rejected-title = De gateway accepteert het token van dit apparaat niet meer
device-token-rejected-fix =
    { $place ->
        [page] Het is ingetrokken of vervangen. Vul het token of wachtwoord van de gateway in om je opnieuw aan te melden.
       *[server] Het is ingetrokken of vervangen. Stel OPENCLAW_GATEWAY_TOKEN of OPENCLAW_GATEWAY_PASSWORD in en start runvitals opnieuw.
    }
rate-limited-title = De gateway weigert aanmeldingen na te veel mislukte pogingen
rate-limited-fix = Controleer het token of wachtwoord en wacht een paar minuten tot de blokkade is opgeheven.

pairing-required-title = Dit apparaat moet worden gekoppeld
pairing-required-fix = Keur het goed op de machine van de gateway. Daarna slaagt de volgende poging.
origin-refused-title = De gateway staat de origin van deze pagina niet toe
origin-refused-fix = Voeg { $origin } toe aan gateway.controlUi.allowedOrigins in openclaw.json van de gateway, naast de origins die er al staan, en herstart de gateway:
missing-scope-title = Dit apparaat mag geen sessies lezen
missing-scope-fix = De gateway heeft het toegelaten zonder de scope operator.read. Zoek het apparaat met de naam runvitals, verwijder het en verbind nogmaals om het opnieuw te koppelen:
protocol-mismatch-title = De gateway gebruikt een andere protocolversie
protocol-mismatch-fix = De gateway verwacht protocol { $theirs } en runvitals gebruikt { $ours }. Werk de oudste van de twee bij.
protocol-unknown-fix = De gateway accepteert protocol { $ours } van runvitals niet. Werk de oudste van de twee bij.
refused-title = De gateway heeft de verbinding geweigerd
list-failed-title = De gateway kon geen sessielijst geven
see-gateway-log-fix = De reden staat waarschijnlijk in het log. Voer dit uit op de machine van de gateway:

unreadable-title = De bron kan niet worden gelezen
unreadable-fix =
    { $place ->
        [page] De pagina die deze console insluit, moet een resultaat van sessions.list aanleveren.
       *[server] Mogelijk wordt er net naar geschreven. De bron wordt bij elke wijziging opnieuw gelezen.
    }
server-gone-title = runvitals is niet bereikbaar
server-gone-fix = Het programma achter deze pagina is gestopt of het netwerk ligt eruit. Start het opnieuw en open de link die het toont:
link-expired-title = Deze pagina heeft de link nodig die runvitals heeft getoond
link-expired-fix = Elke start heeft een eigen link, die eindigt op #token=… Open de nieuwste vanuit de terminal.
