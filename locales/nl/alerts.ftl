alerts-failing = Meldingen komen niet aan bij { $name }.
alerts-heartbeat-failing = De heartbeat komt niet aan.
alerts-fault-refused = De bestemming heeft het verzoek geweigerd.
alerts-fault-unreachable = De bestemming is niet bereikbaar.
alerts-fault-timeout = De bestemming antwoordde niet op tijd.
alerts-fault-command = De opdracht van de bestemming is mislukt.
alerts-fault-secret = Het adres of token van de bestemming is niet bruikbaar.
