storage-total = Sessies nemen { $size } schijfruimte in
storage-listed = Gescand op { $time }.
storage-rescan = Opnieuw scannen
storage-loading = Mappen scannen…
storage-none = Er is geen OpenClaw-map om te meten. Start runvitals op de machine van de gateway, zonder SOURCE of met de statusmap van de gateway.
storage-unanswered = runvitals gaf geen antwoord. Scan opnieuw om de huidige stand te zien.
storage-failed = Hier kan niets worden gemeten of verwijderd totdat dit is opgelost:
storage-held = Hier wordt niets verwijderd, omdat de map achter een link ligt of bij een andere OpenClaw-installatie hoort. Geef de map door aan runvitals prune om die op te schonen.
storage-usage = Gebruik per agent en soort
kind-deleted = Archieven van verwijderde sessies
kind-reset = Archieven van geresette sessies
kind-bak = Back-ups
kind-unpublished = Archieven in aanmaak
kind-transcripts = Actieve transcripten
kind-store = Sessieopslag
kind-database = Database
kind-cold = Oudere geschiedenis
kind-prompts = Opgeslagen prompts
kind-other = Overige bestanden

prune-intro = Typ een leeftijd zoals 30d of een grootte zoals 2gb om te zien hoeveel ruimte er vrijkomt. Een leeg veld stelt geen limiet in.
prune-deleted = Verwijderde sessies ouder dan
prune-reset = Geresette sessies ouder dan
prune-max-bytes = Schijflimiet per agent
prune-high-water = Bij overschrijding verkleinen tot
prune-not-an-age = Typ een leeftijd zoals 30d of 12h.
prune-not-a-size = Typ een grootte zoals 500mb of 2gb.
prune-zero-size = De grootte moet meer dan nul zijn.
prune-nothing = Er zou niets worden verwijderd.
prune-in-database =
    { $count ->
        [one] De database van OpenClaw bewaart van { $n } van deze gesprekken een eigen kopie, die hiermee niet wordt gewist.
       *[other] De database van OpenClaw bewaart van { $n } van deze gesprekken eigen kopieën, die hiermee niet worden gewist.
    }
prune-files = Te verwijderen bestanden
prune-files-shown = De eerste { $shown } van { $total } worden getoond.
prune-confirm-effect = Alleen de bestanden uit dit overzicht worden verwijderd. Tenzij de database een kopie heeft, gaan de gesprekken erin definitief verloren.
prune-applying = Bezig met verwijderen…
prune-plan-gone = Het overzicht was verouderd, dus er is niets verwijderd. Controleer het nieuwe overzicht.
prune-failures = Het volgende kon niet worden verwijderd:
