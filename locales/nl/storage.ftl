storage-total = Sessies nemen { $size } schijfruimte in
storage-listed = Gescand op { $time }.
storage-rescan = Opnieuw scannen
storage-loading = Mappen scannen…
storage-none = Er is geen OpenClaw-map om te meten. Start runvitals op de machine van de gateway, zonder SOURCE of met de statusmap van de gateway.
storage-unanswered = runvitals gaf geen antwoord. Scan opnieuw om de huidige stand te zien.
storage-failed = Hier kan niets worden gemeten of verwijderd totdat dit is opgelost:
storage-held = Hier wordt niets verwijderd, omdat de map achter een link ligt of bij een andere OpenClaw-installatie hoort. Geef de map door aan runvitals prune om die op te schonen.
storage-usage = Gebruik per agent en soort
storage-largest = Grootste bestanden
kind-deleted = Archieven van verwijderde sessies
kind-reset = Archieven van geresette sessies
kind-bak = Back-ups
kind-repair-copy = Reparatiekopieën
kind-temporary = Tijdelijke bestanden
kind-unpublished = Archieven in aanmaak
kind-transcripts = Actieve transcripten
kind-unused-transcripts = Transcripten die geen enkele sessie gebruikt
kind-checkpoints = Controlepunten
kind-store = Sessieopslag
kind-database = Database
kind-free-pages = Vrije ruimte in de database
kind-cold = Oudere geschiedenis
kind-prompts = Opgeslagen prompts
kind-migration-backups = Migratieback-ups
kind-other = Overige bestanden
prune-heading = Oude bestanden verwijderen
prune-bad-config = De velden zijn niet ingevuld vanuit de configuratie van OpenClaw, omdat die een fout bevat:
prune-intro = Typ een leeftijd zoals 30d of een grootte zoals 2gb om te zien hoeveel ruimte er vrijkomt. Een leeg veld stelt geen limiet in.
prune-deleted = Verwijderde sessies ouder dan
prune-reset = Geresette sessies ouder dan
prune-leftovers = Reparatiekopieën en tijdelijke bestanden ouder dan
prune-max-bytes = Schijflimiet per agent
prune-high-water = Bij overschrijding verkleinen tot
prune-not-an-age = Typ een leeftijd zoals 30d of 12h.
prune-months-or-minutes = m kan maanden of minuten betekenen. Schrijf dagen als 180d of minuten als 6min.
prune-not-a-size = Typ een grootte zoals 500mb of 2gb.
prune-no-size-unit = Voeg een eenheid toe, zoals in 500mb.
prune-zero-size = De grootte moet meer dan nul zijn.
prune-nothing = Er zou niets worden verwijderd.
prune-would-free =
    { $count ->
        [one] Als je { $n } bestand verwijdert, komt er { $size } vrij.
       *[other] Als je { $n } bestanden verwijdert, komt er { $size } vrij.
    }
prune-in-database =
    { $count ->
        [one] De database van OpenClaw bewaart van { $n } van deze gesprekken een eigen kopie, die hiermee niet wordt gewist.
       *[other] De database van OpenClaw bewaart van { $n } van deze gesprekken eigen kopieën, die hiermee niet worden gewist.
    }
prune-out-of-reach = Voor agent { $name } is archieven verwijderen niet genoeg om de limiet van { $budget } te halen, dus vanwege de limiet wordt er geen verwijderd. De ruimte wordt ingenomen door:
prune-stops-at-budget = Voor agent { $name } is archieven verwijderen niet genoeg om op { $mark } uit te komen, dus het stopt bij de limiet van { $budget }. De rest wordt ingenomen door:
prune-files = Te verwijderen bestanden
prune-files-shown = De eerste { $shown } van { $total } worden getoond.
prune-show-more = Meer tonen
prune-remove = Deze bestanden verwijderen
prune-ask =
    { $count ->
        [one] { $n } bestand verwijderen?
       *[other] { $n } bestanden verwijderen?
    }
prune-confirm-effect = Alleen de bestanden uit dit overzicht worden verwijderd. Tenzij de database een kopie heeft, gaan de gesprekken erin definitief verloren.
prune-applying = Bezig met verwijderen…
prune-plan-gone = Het overzicht was verouderd, dus er is niets verwijderd. Controleer het nieuwe overzicht.
prune-freed =
    { $count ->
        [one] { $n } bestand verwijderd en { $size } vrijgemaakt.
       *[other] { $n } bestanden verwijderd en { $size } vrijgemaakt.
    }
prune-kept-changed =
    { $count ->
        [one] { $n } bestand is bewaard, omdat het bestand of de map sinds het overzicht was gewijzigd.
       *[other] { $n } bestanden zijn bewaard, omdat de bestanden of hun map sinds het overzicht waren gewijzigd.
    }
prune-failures = Het volgende kon niet worden verwijderd:
