not-running = runvitals is gestopt. Laad de pagina opnieuw om het nog eens te proberen.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Sluiten
cancel = Annuleren
tabs-label = Weergaven
tab-overview = Overzicht
tab-sessions = Sessies
tab-jobs = Taken
tab-storage = Opslag
link-connecting = Verbinden
link-loading = Laden
link-live = Live
link-old = Niet actueel
link-down = Geen verbinding
link-on-disk = Op schijf
link-saved = Opgeslagen bestand
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Bijgewerkt: { $ago }
source-sign-out = Afmelden
notice-demo-title = Demo: deze sessies zijn verzonnen
notice-demo = Wil je je eigen sessies zien? Start runvitals waar OpenClaw is ingesteld, of geef het adres van je gateway op:
notice-saved = Deze lijst is { $ago } opgeslagen en toont de situatie van toen.
notice-saved-undated = Dit bestand heeft geen datum, dus de statussen zijn bepaald voor dit moment. Als het oud is, kan een run die toen gezond was ‘Verweesd’ lijken.
notice-fallback = De gateway is offline, dus deze sessies zijn gelezen uit de statusmap { $name }.
notice-frozen = Dit is verouderd. De laatste update was { $ago }.
notice-retry = Nieuwe poging over { $duration }.
notice-retrying = Bezig met een nieuwe poging.
opening-code-used = De eenmalige link die de browser opent, is al gebruikt. Was jij dat niet, dan heeft iemand anders op deze machine mogelijk toegang. Voer ‘runvitals access revoke owner’ uit en start runvitals daarna opnieuw met --no-open.
copy = Kopiëren
copied = Gekopieerd
outlook-set-aside =
    { $count ->
        [one] { $n } bevinding is gezien of gesnoozed
       *[other] { $n } bevindingen zijn gezien of gesnoozed
    }
outlook-all-clear = Alles in orde
outlook-nothing-found-then = Niets in dit bestand vraagt aandacht
outlook-cannot-tell = Onduidelijk of alles in orde is
outlook-loading = Sessies lezen…
coverage-whole =
    { $count ->
        [one] { $n } sessie gecontroleerd.
       *[other] Alle { $n } sessies gecontroleerd.
    }
coverage-partial =
    { $count ->
        [one] { $n } sessie gecontroleerd. Mogelijk zijn er meer.
       *[other] { $n } sessies gecontroleerd. Mogelijk zijn er meer.
    }
coverage-unknown =
    { $count ->
        [one] { $n } heeft een status die runvitals niet kent.
       *[other] { $n } hebben een status die runvitals niet kent.
    }
coverage-empty = Er zijn geen sessies.
findings-label = Bevindingen
findings-show = Bevindingen tonen
finding-open = Sessie openen
finding-copy = Opdracht kopiëren
finding-similar =
    { $count ->
        [one] { $n } sessie heeft dit probleem
       *[other] { $n } sessies hebben dit probleem
    }
finding-follow =
    { $count ->
        [one] { $n } bevinding is hiervan het gevolg
       *[other] { $n } bevindingen zijn hiervan het gevolg
    }
finding-link-ended = Het probleem waarnaar deze link verwijst, is voorbij.
finding-link-unlisted = Het probleem waarnaar deze link verwijst, staat niet in de lijst, maar runvitals kan niet vaststellen of het voorbij is.
show-more = Meer tonen ({ $n })
running-title = Nu bezig
running-tool = Gebruikt { $tool }
jobs-none = Er zijn geen taken gepland.
jobs-unknown = De taken konden niet uit deze bron worden gelezen.
job-name = Taak
job-last-run = Laatste run
job-next-run = Volgende run
job-outcome-ok = Geslaagd
job-outcome-error = Mislukt
job-outcome-skipped = Overgeslagen
job-outcome-none = Nog geen
job-due-in = Over { $duration }
job-was-due = Had { $ago } moeten starten
job-off = Uitgezet
job-unscheduled = Niet gepland
empty-hint = Ze verschijnen hier zodra er een agent draait.
chart-title = Laatste run per sessie, over een periode van { $span }
chart-bar = Vanaf { $time }. Klaar: { $done }. Niet voltooid: { $unfinished }. Gestrand: { $blocked }.
chart-unfinished = Niet voltooid
settings = Instellingen
settings-language = Taal
settings-language-auto = Browser volgen
settings-language-failed = Die taal kon niet worden geladen, dus de console is in het Engels.
settings-theme = Thema
settings-theme-auto = Systeem volgen
settings-theme-light = Licht
settings-theme-dark = Donker
settings-utc = Tijden in UTC tonen
settings-notify = Melding bij nieuwe bevindingen
settings-notify-denied = De browser staat geen meldingen van deze pagina toe.
notification-title = { $status }: { $name }
keys-title = Sneltoetsen
keys-search = Zoeken
keys-move = Volgende of vorige rij
keys-ends = Eerste of laatste rij
keys-open = Details openen of groep uitvouwen
keys-check = Rij selecteren
keys-close = Details sluiten of selectie opheffen
keys-help = Deze lijst tonen
connect-title = Verbinden met je OpenClaw-gateway
connect-intro = Deze pagina communiceert rechtstreeks met de gateway. Zolang je geen acties toestaat, vraagt ze alleen leestoegang.
connect-url = Gatewayadres
connect-secret = Token of wachtwoord
connect-secret-help = Gaat alleen naar deze gateway en wordt niet opgeslagen. Deze browser bewaart hooguit een apparaattoken met alleen leestoegang.
connect-grace = Respijttijd in seconden
connect-grace-help = Hoelang een lopende sessie zonder actieve run mag zijn voordat die als ‘Verweesd’ geldt.
connect-actions = Acties toestaan
connect-actions-help = Vraagt beheerderstoegang om goedkeuringen te zien en in te grijpen in sessies. Geldt tot je de pagina opnieuw laadt.
connect-submit = Verbinden
connect-url-malformed = Dat is geen gatewayadres. Het hoort er zo uit te zien: ws://127.0.0.1:18789.
connect-url-has-credentials = Haal de gebruikersnaam en het wachtwoord uit het adres en vul het token of wachtwoord hieronder in.
connect-url-exposed = Zo zou het token of wachtwoord onversleuteld over het internet gaan. Gebruik wss:// of het privéadres van de gateway.
