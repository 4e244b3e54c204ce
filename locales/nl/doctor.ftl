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
gateway-busy-title = De gateway neemt op dit moment geen verbindingen aan
starting-fix = Je hoeft alleen te wachten.
token-missing-title = De gateway vraagt om het token
token-rejected-title = De gateway heeft het token geweigerd
give-token-fix =
    { $place ->
        [page] Vul de waarde van gateway.auth.token uit openclaw.json van de gateway in.
       *[server] Het staat bij gateway.auth.token in openclaw.json van de gateway. Bevat openclaw.json op deze machine een token voor deze gateway, corrigeer het dan daar. Stel anders OPENCLAW_GATEWAY_TOKEN in en start runvitals opnieuw.
    }
password-missing-title = De gateway vraagt om het wachtwoord
password-rejected-title = De gateway heeft het wachtwoord geweigerd
give-password-fix =
    { $place ->
        [page] Vul de waarde van gateway.auth.password uit openclaw.json van de gateway in.
       *[server] Het staat bij gateway.auth.password in openclaw.json van de gateway. Bevat openclaw.json op deze machine een wachtwoord voor deze gateway, corrigeer het dan daar. Stel anders OPENCLAW_GATEWAY_PASSWORD in en start runvitals opnieuw.
    }
device-token-rejected-title = De gateway accepteert het token van dit apparaat niet meer
device-token-rejected-fix =
    { $place ->
        [page] Het is ingetrokken of vervangen. Vul het token of wachtwoord van de gateway in om je opnieuw aan te melden.
       *[server] Het is ingetrokken of vervangen. Stel OPENCLAW_GATEWAY_TOKEN of OPENCLAW_GATEWAY_PASSWORD in en start runvitals opnieuw.
    }
scope-mismatch-title = Het token van dit apparaat staat niet toe wat runvitals vraagt
scope-mismatch-fix = Het token zelf is in orde. Verbind één keer met het token of wachtwoord van de gateway en keur het verzoek goed als er hier een verschijnt:
secret-not-configured-title = De gateway heeft zelf geen token of wachtwoord
secret-not-configured-fix = Zolang dat zo is, kan niemand zich aanmelden. Stel in openclaw.json van de gateway gateway.auth.token of gateway.auth.password in, passend bij gateway.auth.mode, en herstart de gateway.
unauthorized-title = De gateway heeft deze verbinding niet geautoriseerd
unauthorized-fix = Het ligt misschien niet aan het token. Controleer achter een proxy gateway.trustedProxies en of de gebruiker van de proxy is toegestaan. De reden staat in het log van de gateway:
verified-user-required-title = De gateway moet weten wie er verbinding maakt
verified-user-required-fix = De gateway kent rollen toe aan personen, dus het token van een apparaat is niet genoeg. Verbind via de vertrouwde proxy of Tailscale, of gebruik het token of wachtwoord van de gateway.
identity-header-required-title = De proxy heeft de gateway niet verteld wie er verbinding maakt
identity-header-required-fix = Gebruik het adres van de proxy, niet dat van de gateway zelf, en controleer of de proxy zijn identiteitsheaders aan WebSocket-verzoeken toevoegt. Een token kan die niet vervangen.
tailscale-rejected-title = De gateway kon je Tailscale-identiteit niet bevestigen
tailscale-rejected-fix = Gebruik het Tailscale Serve-adres vanaf een apparaat waarop een persoon is aangemeld, of gebruik het token of wachtwoord van de gateway. Controleer op beide machines:
signature-rejected-title = De gateway heeft de handtekening van dit apparaat geweigerd
signature-rejected-fix = Het ligt niet aan het token. Blijft dit zo, controleer dan of de klok van de gateway niet verspringt en of geen proxy WebSocket-berichten wijzigt, en werk runvitals bij. In het log van de gateway staat meer:
proxy-refused-title = De verbinding is vóór de handshake van de gateway afgewezen
proxy-refused-fix = Een proxy vóór de gateway vraagt waarschijnlijk om aanmelding. Stel in openclaw.json op deze machine gateway.remote.url in op dit adres en gateway.remote.edgeAuth op de headers van de proxy.
rate-limited-title = De gateway weigert aanmeldingen na te veel mislukte pogingen
rate-limited-fix = Controleer het token of wachtwoord en wacht een paar minuten tot de blokkade is opgeheven.
pairing-required-title = Dit apparaat moet worden gekoppeld
pairing-required-fix = Keur het goed op de machine van de gateway. Daarna maakt runvitals vanzelf verbinding.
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
server-gone-fix = Het programma achter deze pagina is gestopt of het netwerk ligt eruit. De pagina maakt vanzelf weer verbinding zodra runvitals draait:
link-expired-title = Deze browser is niet aangemeld
link-expired-fix = Je hebt de link nodig die runvitals bij de laatste start heeft getoond, of een link van ‘runvitals access add’. Was je eerder aangemeld, dan is die toegang vervallen.
