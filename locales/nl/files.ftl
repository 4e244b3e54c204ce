open-file = Bestand openen
open-title = Opgeslagen bestand bekijken
open-intro = Sleep bestanden naar deze pagina, kies ze of plak de tekst. Ze worden in deze browser beoordeeld en er wordt niets geüpload.
open-formats = Ondersteund: resultaten van sessions.list, de uitvoer van openclaw sessions --json, sessieopslag (sessions.json) en exports van runvitals.
open-pick = Bestanden kiezen
open-paste-label = JSON plakken
open-paste-submit = Tekst bekijken
pasted-text = Geplakte tekst
preview-close = Voorbeeld sluiten

file-error-title = Kan { $name } niet lezen
file-error-dismiss = Sluiten
file-empty-fix = Het bestand is leeg. Sla het opnieuw op en controleer of de opdracht die het schreef is geslaagd.
file-too-large-fix = Het bestand is groter dan de limiet van { $megabytes } MB. Geef het pad door aan runvitals export, voor één agent tegelijk.
file-too-many-rows-fix = Het bestand overschrijdt de limiet van 250.000 rijen. Sla de sessies van één agent tegelijk op.
file-compressed-fix = Het bestand is gecomprimeerd. Pak het uit en open het bestand dat erin zit.
file-several-listings-fix = Het bestand bevat meer dan één lijst. Sla elke lijst op als apart bestand en open die samen.
file-cut-short-fix = Het bestand is afgekapt. Kopieer het nogmaals in zijn geheel of sla het opnieuw op.
file-not-json-fix = Dit is geen JSON. Haal alles weg wat voor of na de JSON zelf staat.
file-not-sessions-fix = Dit is JSON, maar geen sessielijst, sessieopslag of export.
file-refusal-fix = Het bestand bevat geen sessies, maar een weigering van de gateway. Verhelp die en sla het opnieuw op.
file-newer-export-fix = Deze export is gemaakt met een nieuwere versie. Werk runvitals bij om de export te openen.
file-database-fix = Een browser kan een SQLite-database niet samen met het log lezen. Voer dit uit op de machine met de database en open het bestand dat wordt aangemaakt. Staat OpenClaw niet in ~/.openclaw, geef dan de statusmap of het pad van de database op.
file-unreadable-fix = De browser kon dit niet lezen. Is het een map, kies dan de bestanden die erin staan.

as-of-label = Peilmoment
as-of-grace = Respijttijd in seconden
as-of-reset = Herstellen
as-of-hint = Pas het tijdstip of de respijttijd aan om te zien wat ‘Verweesd’ zou worden.
as-of-moved = Simulatie: deze beoordelingen gelden voor het gekozen tijdstip en de gekozen respijttijd, als er verder niets was gebeurd.

export-menu = Exporteren
export-snapshot = Momentopname (JSON)
export-redacted = Momentopname zonder namen (JSON)
export-csv = Spreadsheet (CSV)

last-snapshot = Deze browser heeft { $ago } een momentopname van { $name } bewaard.
last-snapshot-open = Laatste momentopname openen
last-snapshot-forget = Wissen
