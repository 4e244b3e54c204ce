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
confirm-send-effect = De agent antwoordt erop en gebruikt mogelijk zijn tools. Een bericht zoals /reset wordt als tekst verstuurd, nooit als opdracht.
confirm-send-label = Bericht
confirm-abort-title =
    { $count ->
        [one] { $n } run afbreken?
       *[other] { $n } runs afbreken?
    }
confirm-abort-loses = Het onvoltooide antwoord gaat verloren, en wachtende berichten mogelijk ook. Wat de agent al heeft gedaan, wordt niet teruggedraaid.
confirm-recover-title =
    { $count ->
        [one] { $n } sessie herstellen?
       *[other] { $n } sessies herstellen?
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
confirm-archive-stops = Een gearchiveerde sessie neemt geen nieuw werk aan en runvitals bewaakt die niet meer. OpenClaw kan het gesprek terugzetten.
confirm-delete-title =
    { $count ->
        [one] { $n } sessie verwijderen?
       *[other] { $n } sessies verwijderen?
    }
confirm-delete-effect = De sessie en de bijbehorende instellingen gaan verloren, en van het gesprek blijft alleen een archiefbestand over. Dit kan niet ongedaan worden gemaakt.
confirm-recheck = Een sessie die intussen is gewijzigd, wordt overgeslagen.
confirm-unproven = Mogelijk draait hier nog iets, en dat kan hierdoor worden afgebroken.
confirm-left-out =
    { $count ->
        [one] { $n } geselecteerde sessie valt af: deze actie is er niet op van toepassing, of er zijn er te veel geselecteerd.
       *[other] { $n } geselecteerde sessies vallen af: deze actie is er niet op van toepassing, of er zijn er te veel geselecteerd.
    }
confirm-checking = Controleren waar dit nog meer gevolgen voor heeft…
confirm-tick-to-include =
    { $count ->
        [one] { $n } sessie heeft een taak of een worktree. Die valt af, tenzij je die hieronder aanvinkt.
       *[other] { $n } sessies hebben een taak of een worktree. Elke sessie valt af, tenzij je die hieronder aanvinkt.
    }
loss-disables-jobs = Stopt de geplande taken. Als je de sessie terugzet, worden die mogelijk niet weer ingeschakeld.
loss-removes-worktree = Verwijdert de git-worktree.
batch-progress = { $done } van { $total }
batch-stop = Stoppen
total-send = { $n } verstuurd
total-abort = { $n } afgebroken
total-recover = { $n } hersteld
total-reset = { $n } gereset
total-archive = { $n } gearchiveerd
total-delete = { $n } verwijderd
total-refused = { $n } geweigerd
total-unanswered = { $n } onbeantwoord
total-skipped = { $n } overgeslagen
total-not-sent = { $n } niet verstuurd
total-list = { $first }, { $next }
ending-done = Klaar
ending-came-alive = Overgeslagen: er is intussen een run gestart.
ending-replaced = Overgeslagen: de sessie is intussen gereset of vervangen.
ending-gone = Overgeslagen: bestaat niet meer.
ending-run-ended = Overgeslagen: die run is al afgelopen.
ending-already-running = Overgeslagen: de taak draait al.
ending-not-needed = Overgeslagen: dit is al opgelost.
ending-unsuitable = Overgeslagen: de taak is intussen gewijzigd.
ending-did-not-start = De gateway heeft het niet gestart.
ending-not-resumed = De sessie is hersteld, maar het werk is niet hervat.
ending-would-disable-jobs = Overgeslagen: dit zou een geplande taak stoppen.
ending-would-remove-worktree = Overgeslagen: dit zou een git-worktree verwijderen.
ending-unavailable = De gateway kan deze berichten nu niet tonen.
ending-not-allowed = Geweigerd: deze console mag dat niet.
ending-refused = Geweigerd door de gateway.
ending-not-sent = Niet verstuurd, dus er is niets gewijzigd.
ending-unanswered = De gateway gaf geen antwoord. Controleer of het is gelukt voordat je het opnieuw probeert.
requests-title = Jouw invoer is nodig
request-command = Deze opdracht uitvoeren?
request-directory = Map:
request-host = Draait op:
request-node = Draait op node:
request-approval = Dit goedkeuren?
request-question = De agent heeft een vraag
request-time-left = Resterende tijd: { $duration }
request-expired = De tijd is verstreken
request-own-answer = Eigen antwoord
request-secret = Er wordt om geheime gegevens gevraagd. Antwoord daarom in OpenClaw.
request-incomplete = Beantwoord eerst alle vragen.
