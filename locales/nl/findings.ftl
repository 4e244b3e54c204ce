### finding = bevinding, job = taak, channel = kanaal, provider = provider, mute = dempen, turn = beurt.

outlook-findings =
    { $count ->
        [one] { $n } punt vraagt aandacht
       *[other] { $n } punten vragen aandacht
    }
findings-muted =
    { $count ->
        [one] { $n } bevinding is gedempt in de configuratie.
       *[other] { $n } bevindingen zijn gedempt in de configuratie.
    }
finding-affects = Getroffen: { $list }
finding-sessions =
    { $count ->
        [one] { $n } sessie
       *[other] { $n } sessies
    }
finding-jobs =
    { $count ->
        [one] { $n } taak
       *[other] { $n } taken
    }
finding-since = Begon { $ago }
checks-done = Gecontroleerd: { $list }.
checks-failed = Kon niet volledig worden gecontroleerd: { $list }.
checks-not-offered = Niet getoond door deze bron: { $list }.
check-name-sessions = sessies
check-name-jobs = taken
check-name-channels = kanalen
check-name-deliveries = bezorgingen
check-name-agents = agents
check-name-approvals = goedkeuringen
list-separator = { ", " }
kind-refusing = Weigert
kind-looping = In een lus
kind-overrun = Duurt te lang
kind-undelivered = Niet bezorgd
kind-job-failing = Taak mislukt
kind-job-stuck = Taak zit vast
kind-job-overdue = Taak te laat
kind-job-disabled = Taak uitgezet
kind-channel-down = Kanaal offline
kind-provider-failing = Providerfout
kind-agent-degraded = Agent uitgevallen
finding-title-stale = { $name } is gemarkeerd als bezig, maar er draait niets
finding-title-blocked = { $name } gaf geen bruikbaar antwoord
finding-title-failed = { $name } is mislukt
finding-title-refusing = { $name } weigert elk bericht
finding-title-waiting = { $name } wacht op jou
finding-title-request = Er wacht een verzoek op jou
finding-title-unverified = { $name } is mogelijk gestopt
finding-title-silent = { $name } komt niet verder
finding-title-looping = { $name } zit vast in een lus
finding-title-overrun = { $name } is al te lang bezig
finding-title-queued = { $name } heeft een bericht dat niet wordt opgepakt
finding-title-undelivered = Een antwoord van { $name } is niet bezorgd
finding-title-lost-replies =
    { $count ->
        [one] { $n } antwoord is niet bezorgd
       *[other] { $n } antwoorden zijn niet bezorgd
    }
finding-title-job-failing = De taak { $name } mislukt
finding-title-job-stuck = De taak { $name } zit vast
finding-title-job-overdue = De taak { $name } is niet gestart
finding-title-job-disabled = De gateway heeft de taak { $name } uitgezet
finding-title-channel-down = Het kanaal { $name } is offline
finding-title-provider-auth = { $name } heeft de API-sleutel geweigerd
finding-title-provider-billing = { $name } meldt een betalingsprobleem
finding-title-provider-rate-limit = Het quotum bij { $name } is op
finding-title-agent-degraded = De agent { $name } is buiten dienst
cause-auth = De provider heeft de sleutel geweigerd.
cause-billing = De provider meldde een betalingsprobleem.
cause-rate-limit = Het quotum of de aanvraaglimiet van de provider is bereikt.
cause-context-overflow = Het gesprek past niet meer in het model.
cause-timeout = De tijdslimiet is bereikt.
cause-restart = Een herstart van de gateway heeft de run onderbroken.
cause-provider-error = De provider antwoordde met een fout.
why-empty-answer = De laatste run gaf een leeg antwoord.
why-tombstoned = De gateway kon de sessie na een herstart niet herstellen en heeft het opgegeven.
why-provider-review = De provider houdt de sessie vast voor beoordeling.
why-request = Een goedkeuring of vraag wacht op antwoord. De bijbehorende sessie is niet bekend.
why-silent-model = De run wacht al meer dan { $limit } op het model.
why-silent-tool = De run is al meer dan { $limit } bezig in de tool { $tool }.
why-looping =
    { $count ->
        [one] De run heeft { $n } keer achter elkaar dezelfde aanroep van { $tool } gedaan.
       *[other] De run heeft { $n } keer achter elkaar dezelfde aanroep van { $tool } gedaan.
    }
why-overrun = De huidige run duurt al meer dan { $limit }.
why-reply-owed = De agent heeft geantwoord, maar het antwoord heeft de chat niet bereikt.
why-reply-lost = De agent heeft geantwoord, maar de gateway heeft het versturen opgegeven.
why-lost-replies = De gateway heeft het versturen opgegeven en meldt niet voor welke sessies.
why-job-failing =
    { $count ->
        [one] De laatste run is mislukt.
       *[other] De laatste { $n } runs zijn mislukt.
    }
why-job-undelivered = De taak is uitgevoerd, maar het resultaat kon niet worden bezorgd.
why-job-stuck = De taak is al meer dan { $limit } gemarkeerd als bezig, en er is geen actieve run.
why-job-overdue = De taak had meer dan { $limit } geleden moeten starten.
why-job-disabled = De taak draait pas weer als je die inschakelt.
why-channel-ended = De gateway probeert geen verbinding meer te maken met het kanaal, dus er gaat geen bericht in of uit.
why-channel-down = Het kanaal heeft al meer dan { $limit } geen verbinding, dus er gaat geen bericht in of uit.
why-provider-failing = Sindsdien is er bij deze provider geen run geslaagd.
why-agent-degraded = De gateway draait zonder deze agent, en de sessies ervan kunnen niet worden gecontroleerd.
flag-unverified-proven = Volgens de gegevens van de gateway draait er niets voor deze sessie.
reason-job-ok = De laatste run van de taak { $name } is geslaagd.
reason-job-error = De laatste run van de taak { $name } is mislukt.
reason-job-skipped = De laatste run van de taak { $name } is overgeslagen.
reason-job-running = De taak { $name } is gemarkeerd als bezig.
reason-job-new = De taak { $name } heeft nog geen run voltooid.
next-auth = Vervang de sleutel van de provider in OpenClaw, of meld je opnieuw aan bij de provider. Probeer daarna opnieuw wat is mislukt.
next-billing = Vul je tegoed aan of breng de betaling bij de provider in orde. Probeer daarna opnieuw wat is mislukt.
next-rate-limit = Wacht tot het quotum wordt vernieuwd, verhoog het of stel een reservemodel in. Probeer daarna opnieuw wat is mislukt.
next-context-overflow = Stuur /compact om het gesprek in te korten, of reset de sessie. Stuur het verzoek daarna opnieuw.
next-timeout = Controleer of de provider antwoordt. Verhoog de time-out als het werk meer tijd nodig heeft. Probeer het daarna opnieuw.
next-restart = Kijk hoe ver de run is gekomen en start die daarna opnieuw. De run gaat niet vanzelf verder.
next-provider-error = Controleer de naam en instellingen van het model, en de status van de provider. Probeer het daarna opnieuw.
next-unknown = Zoek de fout in het log van de gateway, los die op en probeer het opnieuw.
next-tombstoned = Herstel de sessie in OpenClaw, of reset die om het gesprek opnieuw te beginnen.
next-provider-review = Open de sessie in OpenClaw om de beoordeling te lezen. Ga daar verder, of begin een nieuwe sessie.
next-silent-model = Controleer of de provider antwoordt. Zo niet, breek de run dan af en stuur het verzoek opnieuw.
next-request = Antwoord in de chat of app waar het verzoek is binnengekomen.
next-looping = Breek de run af, want elke aanroep kost tokens. Geef de agent daarna de informatie waarop die wachtte.
next-overrun = Lees de laatste berichten. Breek de run af als die niet opschiet.
next-undelivered = Controleer het kanaal. Lees daarna het antwoord in de sessie en stuur het zelf door.
next-lost-replies = Controleer de kanalen. Voer runvitals uit op de machine van de gateway om te zien van welke sessies de antwoorden waren.
next-job-undelivered = Controleer het kanaal en de ontvanger van de taak. Voer de taak daarna opnieuw uit.
next-job-stuck = Herstart de gateway. Tot dan draait de taak niet.
next-job-overdue = Controleer of de gateway draait en of de planner niet door een andere taak wordt opgehouden.
next-job-disabled = Los de fout op waardoor de taak mislukte en schakel de taak daarna weer in.
next-channel-down = Controleer het token of de aanmelding van het kanaal, en het netwerk. Herstart daarna het kanaal.
next-agent-degraded = Stop de gateway, repareer de database van de agent en start de gateway opnieuw.
