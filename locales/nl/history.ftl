database-damaged = Een database van runvitals is beschadigd geraakt, en mogelijk zijn er gegevens verloren. Het beschadigde bestand is bewaard als { $path }. Verplaats of verwijder het om deze melding te laten verdwijnen.
database-disk-full = De schijf is vol, dus runvitals kan niet naar { $path } schrijven. Maak ruimte vrij.
database-newer-version = { $path } is geschreven door een nieuwere runvitals en blijft ongewijzigd. Werk runvitals bij.
database-unusable = runvitals kan niet naar { $path } schrijven.
database-in-memory = De bewaking en de meldingen gaan door. Wat intussen wordt vastgelegd, gaat verloren als runvitals stopt voordat dit is opgelost.
tab-history = Geschiedenis
history-off = Voor de demo of een opgeslagen bestand wordt niets vastgelegd.
history-unavailable = De geschiedenis kon niet worden geladen, dus wat je ziet kan verouderd zijn. Bezig met een nieuwe poging.
history-span = Periode
history-chart = Runs, naar afloop
history-now = Nu
chart-gap = Mogelijk ontbreken er runs
history-begins = De geschiedenis is pas vanaf { $time } volledig.
history-failing-jobs = Taken die het vaakst mislukken
history-failing-sessions = Sessies die het vaakst mislukken
history-failures =
    { $count ->
        [one] { $n } keer mislukt
       *[other] { $n } keer mislukt
    }
history-events = Wat er is gebeurd
history-new = Sinds je voor het laatst keek, { $ago }
history-earlier = Eerder
history-nothing = Er zijn geen mislukte runs, bevindingen of hiaten vastgelegd.
history-more = Meer tonen
history-rest = Er is meer. De opdracht runvitals history --json toont alles.
history-open = Nog open.
history-resolved = Opgelost na { $duration }.
history-acknowledged = Gezien door { $name }.
history-action = { $target }, door { $name }
history-prune = Archieven verwijderen
gap = Hiaat
gap-down = De bron was { $duration } lang niet te lezen
gap-down-still = De bron is al { $duration } niet te lezen
gap-stopped = runvitals was { $duration } lang gestopt
gap-stopped-still = runvitals bewaakt al { $duration } niet meer
gap-interrupted = runvitals of de machine ervan lag er { $duration } uit
gap-filled = Runs uit deze periode zijn aangevuld uit de logs van de gateway. Mogelijk ontbreken er bevindingen.
gap-unfilled = Mogelijk ontbreken er runs en bevindingen uit deze periode.
mark-help-shared = Dit geldt voor iedereen die deze console gebruikt, tot de volgende run van de sessie.
mark-refused = Dat kon niet worden opgeslagen en is daarom ongedaan gemaakt.
