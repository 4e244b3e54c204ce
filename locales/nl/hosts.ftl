facet-starting = Start op
reason-wake-grace = De container is net gestart en heeft het onvoltooide bericht nog niet opgepakt.
reason-claim-live = De container werkt aan een bericht.
reason-claim-stuck = De container heeft { $ago } een bericht opgepakt en sindsdien geen teken van leven gegeven.
reason-silent-too-long = De container heeft al meer dan { $limit } geen teken van leven gegeven.
reason-claim-orphaned = Een bericht is gemarkeerd als in behandeling, maar voor zover bekend draait er geen container.
reason-in-tool = De container is bezig met een toolaanroep die { $ago } begon.
reason-tool-overdue = Een toolaanroep begon { $ago } en heeft de limiet van { $limit } overschreden.
reason-later-turn = De container heeft { $ago } een bericht opgepakt en lijkt eraan te werken.
reason-turn-hung = De container heeft { $ago } een bericht opgepakt, en sindsdien heeft het model niet gereageerd.
reason-turn-lost = De container is midden in een beurt gestopt, dus dat bericht is vermoedelijk verloren.
reason-retry-pending = Een bericht wacht op een nieuwe poging.
reason-turn-error = De laatste beurt eindigde met een fout in plaats van een antwoord.
reason-delivery-failed = De host heeft het opgegeven om een antwoord naar de chat te sturen.
reason-reply-unsent = Er staat een antwoord klaar, maar de host heeft het niet verstuurd.
reason-task-ended = Een terugkerende taak is mislukt en heeft geen volgende run.
reason-message-failed = Het nieuwste bericht is mislukt.
reason-stopped-unanswered = De container heeft { $ago } een bericht opgepakt en is gestopt zonder iets te sturen.
flag-unverified-turn = Misschien is de beurt onderbroken, of viel er niets te zeggen.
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
forecast-stop-overdue = De host had de container { $ago } moeten stoppen, maar heeft dat niet gedaan. Controleer of NanoClaw draait.
forecast-wake-overdue = De host had { $ago } een container moeten starten, maar er is er geen aan het werk. De host draait niet, of de containers starten niet.
forecast-retry-next = Hierna volgt nieuwe poging { $retry } van { $most }.
forecast-retry-in = Nieuwe poging { $retry } van { $most } volgt over ongeveer { $duration }.
forecast-give-up = Er zijn geen pogingen meer over, dus het bericht zal mislukken.
advice-nanoclaw-stale = De host hoort het bericht zelf opnieuw te proberen. Is er na een paar minuten niets veranderd, controleer dan of NanoClaw draait.
advice-nanoclaw-blocked = Zoek de oorzaak in logs/nanoclaw.error.log en stuur het bericht daarna opnieuw. Er volgt geen automatische poging meer.
advice-nanoclaw-queued = Een bericht wacht al te lang. Controleer of NanoClaw draait en containers kan starten.
advice-nanoclaw-host = Start NanoClaw. Tot dan wordt geen bericht ontvangen, opnieuw geprobeerd of verstuurd.
advice-nanoclaw-hung = Stop de container en stuur het bericht daarna opnieuw. Er volgt geen automatische poging, en berichten die intussen zijn gestuurd gaan ook verloren.
advice-nanoclaw-turn-lost = Stuur het bericht opnieuw, want er volgt geen automatische poging. Kijk in logs/nanoclaw.error.log waarom de container is gestopt.
advice-nanoclaw-turn-error = Lees de fout in de chat en verhelp de oorzaak, bijvoorbeeld de sleutel van de provider. Stuur het bericht daarna opnieuw.
advice-nanoclaw-delivery-failed = Kijk in logs/nanoclaw.error.log waarom het kanaal het antwoord weigerde. Vraag er daarna opnieuw om, want het wordt niet nog eens verstuurd.
advice-nanoclaw-unsent = Controleer of NanoClaw draait, en herstart het als dat zo is. Zodra het draait, verstuurt het de wachtende antwoorden.
advice-nanoclaw-task-ended = Zoek de oorzaak in logs/nanoclaw.error.log en vraag de agent daarna de taak opnieuw te plannen.
advice-nanoclaw-silent = Controleer of de provider antwoordt. Zo niet, stop dan de container: de host probeert het bericht dan opnieuw.
advice-nanoclaw-unverified = Bekijk de chat. Stuur het laatste bericht opnieuw als daar een antwoord op nodig was.
advice-nanoclaw-question = Beantwoord de vraag in de chat voordat de tijd verstrijkt.
advice-nanoclaw-approval = Keur het verzoek goed of weiger het in de chat waar NanoClaw het naartoe heeft gestuurd.
advice-nanoclaw-loop = Kijk in logs/nanoclaw.error.log waarom de container steeds stopt.
nanoclaw-container = Container
nanoclaw-container-running = Draait
nanoclaw-container-stopped = Gestopt
nanoclaw-claim = Bericht geclaimd
nanoclaw-turn = Beurt of toolaanroep begonnen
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
