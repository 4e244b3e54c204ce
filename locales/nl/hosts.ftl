facet-starting = Start op

reason-wake-grace = De container is net gestart en moet nog een eerdere claim vrijgeven.
reason-claim-live = De container werkt aan een bericht.
reason-claim-stuck = Er is { $ago } een bericht geclaimd, en sindsdien is er geen teken van leven.
reason-silent-too-long = De container heeft al meer dan { $limit } geen teken van leven gegeven.
reason-claim-orphaned = Er is nog een bericht geclaimd, maar voor zover bekend draait er geen container.
reason-due = Een bericht wacht om te worden opgepakt.
reason-retries-exhausted = Het nieuwste bericht is bij elke nieuwe poging mislukt.
reason-nothing-due = Er is geen bericht aan de beurt.
reason-closed = De sessie is gesloten.
reason-unreadable = De databases van de sessie konden niet worden gelezen.
nanoclaw-host-stopped = De NanoClaw-host draait niet.
nanoclaw-loop =
    { $count ->
        [one] De sessie zit in een herstartlus: de container is { $n } keer op hetzelfde bericht gestopt.
       *[other] De sessie zit in een herstartlus: de container is { $n } keer op hetzelfde bericht gestopt.
    }

forecast-stop-in = Zonder teken van leven stopt de host de container over ongeveer { $duration }.
forecast-stop-now = De host stopt de container naar verwachting binnen een minuut.
forecast-wake = De host start naar verwachting binnen een minuut een container.
forecast-retry-next = Hierna volgt nieuwe poging { $retry } van { $most }.
forecast-retry-in = Nieuwe poging { $retry } van { $most } volgt over ongeveer { $duration }.
forecast-give-up = Er zijn geen pogingen meer over, dus het bericht zal mislukken.

advice-nanoclaw-stale = De host hoort het bericht zelf opnieuw te proberen. Is er na een paar minuten niets veranderd, controleer dan of NanoClaw draait.
advice-nanoclaw-blocked = Zoek de oorzaak in logs/nanoclaw.error.log en stuur het bericht daarna opnieuw. Er volgt geen automatische poging meer.
advice-nanoclaw-queued = Een bericht wacht al te lang. Controleer of NanoClaw draait en containers kan starten.
advice-nanoclaw-loop = Kijk in logs/nanoclaw.error.log waarom de container steeds stopt.

nanoclaw-container = Container
nanoclaw-container-running = Draait
nanoclaw-container-stopped = Gestopt
nanoclaw-claim = Bericht geclaimd
nanoclaw-heartbeat = Laatste teken van leven
nanoclaw-heartbeat-none = Geen
nanoclaw-tool = Huidige tool
nanoclaw-retries = Nieuwe pogingen
nanoclaw-retries-used = { $retry } van { $most }
nanoclaw-verdict = Oordeel van de host
nanoclaw-verdict-ok = Gezond
nanoclaw-verdict-claim-stuck = Vastgelopen op een claim
nanoclaw-verdict-silent-too-long = Te lang stil

warning-unreadable-sessions =
    { $count ->
        [one] De databases van { $n } sessie zijn bezet, ontbreken of zijn beschadigd.
       *[other] De databases van { $n } sessies zijn bezet, ontbreken of zijn beschadigd.
    }
blind-spot-host = Deze versie van NanoClaw legt niet vast of de host draait.

column-source = Bron
source-about = { $name }: { $text }
source-secret-fix = Zet het token of wachtwoord van deze bron in het bestand dat je aan --config meegeeft en start runvitals opnieuw.
source-certificate-fix = Is het zelfondertekend, zet dan de tlsFingerprint van deze bron in het bestand dat je aan --config meegeeft. Zo vraag je die op de machine van de gateway op:
