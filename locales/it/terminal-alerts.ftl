alert-resolved = Risolto: { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } problema risolto
        [many] { $n } di problemi risolti
       *[other] { $n } problemi risolti
    }
alert-more = E ancora { $n }, da vedere nella console.
alert-effects-left = Parte di ciò che questo problema ha fermato non è ancora tornata a funzionare.
alert-flapping = Il problema continua a ripresentarsi. Il prossimo avviso arriverà quando non si sarà ripresentato per { $duration }.
alert-unwatched = runvitals non può monitorare { $name } finché il problema non viene risolto.
alert-start-host = Avvia NanoClaw. Fino ad allora nessun messaggio riceverà risposta.
alert-test-title = Una prova da runvitals
alert-test-text = Gli avvisi arriveranno qui.
alerts-sent = { $name }: inviato
alerts-not-sent = { $name }: non inviato. { $reason }
alerts-none = la configurazione non contiene avvisi. Aggiungine uno, ad esempio { $example }
alerts-error-field = una destinazione di tipo { $type } non accetta `{ $name }`
alerts-error-url = deve essere un indirizzo che inizia con https:// o http://
alerts-error-token = deve essere in ASCII, senza spazi
