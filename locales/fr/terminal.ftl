terminal-ago = il y a { $duration }
terminal-second = { $n } s
terminal-minute = { $n } min
terminal-hour = { $n } h
terminal-day =
    { $count ->
        [one] { $n } jour
        [many] { $n } de jours
       *[other] { $n } jours
    }
terminal-probable = { $status } (probablement)
terminal-connected = Connecté. Sessions : { $n }.
column-label = Libellé
check-none-found = Rien n’a été trouvé
check-outdated = La liste est plus ancienne que le délai de grâce : une exécution a pu passer à l’état « Fantôme » depuis.
terminal-hidden =
    { $count ->
        [one] Vos filtres masquent { $n } alerte.
        [many] Vos filtres masquent { $n } d’alertes.
       *[other] Vos filtres masquent { $n } alertes.
    }
terminal-next = À faire : { $step }
terminal-more =
    { $count ->
        [one] Et { $n } autre du même type, à voir avec --json.
        [many] Et { $n } d’autres du même type, à voir avec --json.
       *[other] Et { $n } autres du même type, à voir avec --json.
    }
check-matches =
    { $count ->
        [one] { $n } élément correspond à --fail-on
        [many] { $n } d’éléments correspondent à --fail-on
       *[other] { $n } éléments correspondent à --fail-on
    }
terminal-reading = Lecture des sessions de { $name }
terminal-listening = Écoute d’une exécution qui a appelé le même outil de nombreuses fois
terminal-awaiting-audit = En attente de la trace d’audit d’une exécution qui vient d’échouer
