### Dutch. Model-translated, and not reviewed by a native speaker.
### Stale = Verweesd, Blocked = Gestrand, Waiting = Invoer nodig, Failed = Mislukt,
### session = sessie, run = run, gateway = gateway, grace = respijttijd, archive = archief (verb: archiveren).

facet-stale = Verweesd
facet-blocked = Gestrand
facet-unknown = Onbekend
facet-running = Bezig
facet-queued = In wachtrij
facet-failed = Mislukt
facet-timeout = Time-out
facet-killed = Afgebroken
facet-done = Klaar
facet-idle = Inactief
facet-waiting = Invoer nodig
facet-unverified = Onbevestigd
facet-silent = Stil
facet-recovering = In herstel
facet-live = Actieve run
facet-clock-skew = Klokafwijking
confidence-probable = vermoedelijk

reason-live-run = De gateway meldt een actieve run.
reason-live-events = De run stuurt gebeurtenissen.
reason-live-request = De run heeft ergens om gevraagd en het verzoek staat nog open.
reason-unfinished-run = De gateway vermeldt geen actieve run, maar sinds de start van de gateway is er een begonnen waarvan het auditlog geen einde toont.
reason-live-subagent = Er werkt een subagent voor deze sessie.
reason-external-runtime = Een ACP-sessie kan in een ander proces draaien en geldt daarom nooit als ‘Verweesd’.
reason-within-grace = Nu geen actieve run, maar de respijttijd van { $limit } is nog niet verstreken.
reason-stale-proven = Gemarkeerd als bezig, maar de gateway bevestigt dat er niets draait. Laatst actief: { $ago }.
reason-stale-unproven = Gemarkeerd als bezig, maar er is geen actieve run gezien. Laatst actief: { $ago }.
reason-stale-watched = Gemarkeerd als bezig, maar al meer dan { $limit } zonder actieve run.
reason-stale-undated = Gemarkeerd als bezig, maar er is geen actieve run gezien.
reason-blocked-by-event = De laatste run eindigde zonder bruikbaar resultaat.
reason-blocked-by-audit = Volgens het auditlog eindigde de laatste run zonder bruikbaar resultaat.
reason-blocked-by-error-text = OpenClaw geeft deze fout als een run zonder bruikbaar resultaat eindigt.
reason-stored-stale = De bron meldt zelf dat de sessie verweesd is.
reason-stored-blocked = Volgens de bron eindigde de laatste run zonder bruikbaar resultaat.
reason-stored-unknown = De bron meldt ‘{ $word }’, een status die deze versie van runvitals niet kent.
reason-stored-queued = De run staat in de wachtrij.
reason-stored-failed = De laatste run is mislukt.
reason-stored-interrupted = De laatste run is onderbroken.
reason-stored-timeout = De laatste run heeft de tijdslimiet bereikt.
reason-stored-killed = De laatste run is voortijdig gestopt.
reason-stored-done = De laatste run is voltooid.
reason-stored-idle = Er is geen run vastgelegd.

doubt-idleness-unproven = Deze bron kan niet aantonen dat een sessie inactief is.
doubt-no-time = De rij bevat geen tijdstip.
doubt-end-recorded = Voor de run is een einde vastgelegd, dus mogelijk is die gepauzeerd voor een subagent.

waiting-for-approval = Een opdracht wacht op goedkeuring.
waiting-for-question = Een vraag wacht op antwoord.
waiting-for-goal = Het werk aan het doel kan niet verder zonder menselijke hulp.
waiting-for-attention = De agent heeft om aandacht gevraagd.
waiting-for-observer = Volgens de waarnemer van de gateway wacht de sessie op iemand.
waiting-for-stuck = Volgens de waarnemer van de gateway zit de sessie vast.
flag-unverified-external = Al meer dan { $limit } geen activiteit.
flag-unverified-run = Die run is meer dan { $limit } geleden begonnen.
flag-unverified-subagent = Toch zijn alle vermelde subagents beëindigd.
flag-silent = De run heeft al meer dan { $limit } geen gebeurtenis gestuurd.
flag-recovering = Staat in de wachtrij voor herstel na de herstart.
flag-live = Toch is er een run actief.
flag-clock-skew = De tijdstippen liggen in de toekomst, dus ergens staat een klok verkeerd.

advice-stale = Dit hoeft geen crash of verloren werk te betekenen. Een bericht heft de status op, net als resetten, waarmee het gesprek opnieuw begint. Afbreken helpt niet.
advice-waiting = Reageer op het verzoek, hier of in OpenClaw.
advice-unverified = Controleer of het andere proces of de subagent nog bezig is.
advice-hidden-run = Lees de laatste berichten om te zien of de run nog bezig is. Zit die vast, herstart dan de gateway: ‘Afbreken’ bereikt deze run niet.
advice-silent = Tijdens een lange toolaanroep kan het zo stil zijn. Breek de run af als die vastzit.
