filters-label = Filteren op status
search-label = Sessies zoeken
search-placeholder = Zoek naam, sleutel, model of fout
filters-more = Filter
filters-clear = Filters wissen
filters-hide-attention =
    { $count ->
        [one] De filters verbergen { $n } sessie die aandacht vraagt.
       *[other] De filters verbergen { $n } sessies die aandacht vragen.
    }
filters-matches =
    { $count ->
        [one] { $n } sessie gevonden.
       *[other] { $n } sessies gevonden.
    }
filter-only = Alleen { $value }
filter-exclude = { $value } uitsluiten
filter-excluded = Niet { $value }
filter-remove = Dit filter verwijderen
dimension-source = Bron
dimension-agent = Agent
dimension-kind = Soort
dimension-runtime = Runtime
table-label = Sessies
column-status = Status
column-session = Sessie
column-reason = Samenvatting
column-model = Agent en model
column-activity = Laatst actief
usage-running = Al { $duration } bezig
usage-ran = Duurde { $duration }
usage-tokens =
    { $count ->
        [one] { $n } token
       *[other] { $n } tokens
    }
table-no-match = Geen enkele sessie voldoet aan de filters.
table-select-all = Alle gevonden sessies selecteren
table-select = { $name } selecteren
table-group =
    { $count ->
        [one] { $n } vergelijkbare sessie
       *[other] { $n } vergelijkbare sessies
    }
selection-count =
    { $count ->
        [one] { $n } geselecteerd
       *[other] { $n } geselecteerd
    }
selection-clear = Selectie opheffen
session-muted = Gedempt
session-muted-help = De configuratie dempt deze sessie, dus de bevindingen ervan tellen niet mee.
mark-acknowledge = Markeren als gezien
mark-snooze = { $duration } snoozen
mark-undo = Opnieuw melden
mark-acknowledged = Gezien
mark-snoozed = Gesnoozed tot { $time }
mark-help = Dit geldt in deze browser, tot de volgende run van de sessie.
detail-label = Sessiedetails
detail-gone = Deze sessie staat niet in de lijst. Mogelijk is ze verwijderd of gearchiveerd.
detail-next = Wat te doen
detail-nothing-to-do = Je hoeft niets te doen.
detail-read-only =
    { $place ->
        [page] Deze console is alleen-lezen. Wil je hier ingrijpen, meld je dan af en verbind opnieuw met ‘Acties toestaan’.
       *[server] Deze console is alleen-lezen. Wil je hier ingrijpen, start runvitals dan met --allow-actions.
    }
detail-stock-link = Openen in OpenClaw
detail-evidence = Aanwijzingen
presence-present = Aanwezig
presence-absent = Afwezig
presence-unknown = Onbekend
clue-live-run = Actieve run
clue-activity = Activiteit gezien door runvitals
clue-subagent = Actieve subagent
clue-external = Externe runtime (ACP)
clue-end = Vastgelegd einde van de run
clue-aborted = Vermelding dat de run is afgebroken
clue-blocked = Vermelding dat de run is gestrand
clue-approval = Openstaande goedkeuring
clue-question = Openstaande vraag
detail-facts = Details
fact-shown = Getoonde status
fact-stored = Opgeslagen status
fact-none = Geen
fact-rule = Regel
fact-started = Run gestart
fact-ended = Run geëindigd
fact-model = Model
fact-session-id = Sessie-ID
fact-channel = Kanaal
fact-usage = Verbruik
fact-error = Laatste fout
limit-grace = Zonder actieve run, tot ‘Verweesd’
limit-silence = Zonder gebeurtenis, tot ‘Stil’
limit-external = Extern en zonder activiteit, tot ‘Onbevestigd’
detail-transitions = Waargenomen wijzigingen
detail-no-transitions = Geen sinds deze pagina is geopend.
detail-became = werd
detail-parent = Bovenliggend
detail-children = Onderliggend
detail-messages = Recente berichten
detail-no-messages = Er zijn geen berichten.
role-user = Gebruiker
role-assistant = Assistent
role-tool = Tool
role-other = Systeem
rows-left-out =
    { $count ->
        [one] { $n } sessie is nog niet geladen.
       *[other] { $n } sessies zijn nog niet geladen.
    }
