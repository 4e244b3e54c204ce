warning-unreadable-rows =
    { $count ->
        [one] { $n } rij kon niet worden gelezen en is weggelaten.
       *[other] { $n } rijen konden niet worden gelezen en zijn weggelaten.
    }
warning-missing-rows-of = Slechts { $listed } van { $total } sessies gelezen. Verweesde sessies zijn vaak oud en zitten dus waarschijnlijk bij de rest.
warning-missing-rows = De bron bevat meer sessies dan er zijn gelezen. Verweesde sessies zijn vaak oud en zitten dus waarschijnlijk bij de rest.
warning-unreadable-records = Taken, bezorgingen of goedkeuringen konden niet worden gelezen, dus problemen daarmee kunnen onopgemerkt blijven.
warning-unreadable-store = De sessies van één agent konden niet worden gelezen en zijn weggelaten.
warning-agents-unchecked = De gateway gaf geen lijst van agents, dus de sessies van een agent kunnen ontbreken.
warning-filtered-for-user = De gateway toont alleen de sessies die één gebruiker mag zien. Verbind met het gedeelde token of wachtwoord om ze allemaal te zien.
warning-only-recent = Deze lijst laat oudere sessies weg, en juist daar zitten vaak de verweesde. Sla de lijst opnieuw op zonder --active.
warning-unimported-store = Dit bestand bevat sessies die niet in de database van de agent staan, en die zijn weggelaten. Voer openclaw doctor uit om ze te importeren.
warning-duplicate-keys =
    { $count ->
        [one] { $n } sleutel verwijst in elk bestand naar een andere sessie, en alleen de nieuwste wordt getoond. Open de bestanden een voor een.
       *[other] { $n } sleutels verwijzen in elk bestand naar een andere sessie, en alleen de nieuwste worden getoond. Open de bestanden een voor een.
    }
warning-newer-schema = Deze database komt van een nieuwere OpenClaw dan runvitals kent, dus de sessies worden mogelijk verkeerd gelezen. Werk runvitals bij.
warning-time-moved = Deze statussen zijn berekend voor een gekozen tijdstip. Ze laten niet zien wat er echt is gebeurd.
warning-not-yet-heard =
    { $count ->
        [one] { $n } sessie is mogelijk verweesd. Die staat op ‘Bezig’ terwijl runvitals dat controleert.
       *[other] { $n } sessies zijn mogelijk verweesd. Ze staan op ‘Bezig’ terwijl runvitals dat controleert.
    }
warning-was-down = Bij het opslaan was de bron offline of nog aan het laden, dus rijen kunnen ontbreken of verouderd zijn.
warning-no-statuses = Deze rijen hebben geen status, dus er valt niets te controleren. Sla in plaats daarvan het resultaat van sessions.list op.
warning-no-events = De gateway stuurt geen wijzigingen, dus deze pagina loopt achter.
warning-no-audit = Het auditlog kan niet worden gelezen of loopt nog achter, dus een run kan als ‘Mislukt’ verschijnen in plaats van als ‘Gestrand’.
blind-spot-past-blocked = Deze gateway heeft geen auditlog, dus een gestrande run verschijnt als ‘Mislukt’ als die uit een chatkanaal kwam of eindigde voordat runvitals verbinding had.
blind-spot-approvals = Openstaande goedkeuringen en vragen zijn zonder beheerderstoegang niet zichtbaar, dus mogelijk staat er iets open.
blind-spot-live-runs = Bestanden laten niet zien welke runs actief zijn, dus een lange, gezonde run kan ‘Verweesd’ lijken.
blind-spot-blocked = Zonder auditlog kan een gestrande run als ‘Mislukt’ verschijnen.
