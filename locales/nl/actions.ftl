action-messages = Berichten laden
action-send = Bericht sturen
action-abort = Afbreken
action-reset = Resetten
action-archive = Archiveren
action-delete = Verwijderen
action-approve = Eenmalig goedkeuren
action-deny = Weigeren
action-answer = Beantwoorden

confirm-send-title =
    { $count ->
        [one] Bericht naar { $n } sessie sturen
       *[other] Bericht naar { $n } sessies sturen
    }
confirm-send-effect = Dit start een run, die het model en mogelijk tools gebruikt. Het bericht wordt als tekst verstuurd, nooit als opdracht.
confirm-send-label = Bericht
confirm-abort-title =
    { $count ->
        [one] { $n } run afbreken?
       *[other] { $n } runs afbreken?
    }
confirm-reset-title =
    { $count ->
        [one] { $n } sessie resetten?
       *[other] { $n } sessies resetten?
    }
confirm-reset-effect = De agent raakt het gesprek tot nu toe kwijt en begint opnieuw. Dit kan niet ongedaan worden gemaakt.
confirm-archive-title =
    { $count ->
        [one] { $n } sessie archiveren?
       *[other] { $n } sessies archiveren?
    }
confirm-delete-title =
    { $count ->
        [one] { $n } sessie verwijderen?
       *[other] { $n } sessies verwijderen?
    }
confirm-delete-effect = De sessie en de bijbehorende instellingen gaan verloren, en van het gesprek blijft alleen een archiefbestand over. Dit kan niet ongedaan worden gemaakt.
confirm-recheck = Elke sessie wordt vlak van tevoren opnieuw gelezen en overgeslagen als die is gewijzigd.
confirm-unproven = De bron kan niet aantonen dat hier niets draait, dus een gezonde run kan voortijdig worden afgebroken.
confirm-left-out =
    { $count ->
        [one] { $n } geselecteerde sessie valt af: deze actie is er niet op van toepassing, of de batch is vol.
       *[other] { $n } geselecteerde sessies vallen af: deze actie is er niet op van toepassing, of de batch is vol.
    }
batch-progress = { $done } van { $total }
batch-stop = Stoppen

ending-done = Klaar
ending-came-alive = Overgeslagen: er is intussen een run gestart.
ending-replaced = Overgeslagen: de sessie is intussen vervangen.
ending-gone = Overgeslagen: bestaat niet meer.
ending-run-ended = Overgeslagen: die run is al afgelopen.
ending-not-allowed = Geweigerd: deze console mag dat niet.
ending-refused = Geweigerd door de gateway.
ending-not-sent = Niet verstuurd, dus er is niets gewijzigd.
ending-unanswered = Er kwam geen antwoord, dus het is onzeker of de actie is uitgevoerd. Ze wordt niet opnieuw verstuurd.

requests-title = Jouw invoer is nodig
request-command = Deze opdracht uitvoeren?
request-directory = Map:
request-question = De agent heeft een vraag
request-time-left = Resterende tijd: { $duration }
request-expired = De tijd is verstreken
request-own-answer = Eigen antwoord
request-secret = Er wordt om geheime gegevens gevraagd. Antwoord daarom in OpenClaw.
request-incomplete = Beantwoord eerst alle vragen.
