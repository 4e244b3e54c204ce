alert-resolved = Opgelost: { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } punt is opgelost
       *[other] { $n } punten zijn opgelost
    }
alert-more = En nog { $n }, te zien in de console.
alert-effects-left = Een deel van wat hierdoor stilviel, heeft sindsdien nog niet goed gedraaid.
alert-flapping = Dit komt steeds terug. Je hoort er pas weer van als het { $duration } is weggebleven.
alert-unwatched = runvitals kan { $name } niet bewaken totdat dit is opgelost.
alert-start-host = Start NanoClaw. Tot dan wordt geen enkel bericht beantwoord.
alert-test-title = Een test van runvitals
alert-test-text = Meldingen komen voortaan hier binnen.
alerts-sent = { $name }: verstuurd
alerts-not-sent = { $name }: niet verstuurd. { $reason }
alerts-none = de configuratie bevat geen meldingen. Voeg er een toe, zoals { $example }
alerts-error-field = bij een bestemming van het type { $type } is `{ $name }` niet toegestaan
alerts-error-url = het moet een adres zijn dat begint met https:// of http://
alerts-error-token = het moet ASCII zijn, zonder spaties
