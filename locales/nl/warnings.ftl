warning-unreadable-rows =
    { $count ->
        [one] { $n } rij kon niet worden gelezen en is weggelaten.
       *[other] { $n } rijen konden niet worden gelezen en zijn weggelaten.
    }
warning-missing-rows-of = Slechts { $listed } van { $total } sessies gelezen. Verweesde sessies zijn oud en zitten dus waarschijnlijk bij de rest.
warning-missing-rows = De bron bevat meer sessies dan er zijn gelezen. Verweesde sessies zijn oud en zitten dus waarschijnlijk bij de rest.
warning-unreadable-store = De sessies van één agent konden niet worden gelezen en zijn weggelaten.
warning-was-down = Bij het opslaan was de bron offline of nog aan het laden, dus rijen kunnen ontbreken of verouderd zijn.
warning-no-statuses = Deze rijen hebben geen status, dus er valt niets te beoordelen. Sla in plaats daarvan het resultaat van sessions.list op.
warning-no-events = De gateway stuurt geen wijzigingen, dus deze pagina loopt achter.
warning-no-audit = Het auditlog kan niet worden gelezen of loopt nog achter, dus een run kan als ‘Mislukt’ verschijnen in plaats van als ‘Gestrand’.
blind-spot-past-blocked = Deze gateway heeft geen auditlog, dus een gestrande run verschijnt als ‘Mislukt’ als die uit een chatkanaal kwam of eindigde voordat runvitals verbinding had.
blind-spot-approvals = Openstaande goedkeuringen en vragen zijn zonder beheerderstoegang niet zichtbaar, dus mogelijk staat er iets open.
blind-spot-live-runs = Bestanden laten niet zien welke runs actief zijn, dus een lange, gezonde run kan ‘Verweesd’ lijken.
blind-spot-blocked = Zonder auditlog kan een gestrande run als ‘Mislukt’ verschijnen.
