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
terminal-hidden-findings =
    { $count ->
        [one] Les filtres masquent { $n } session qui demande votre attention.
        [many] Les filtres masquent { $n } de sessions qui demandent votre attention.
       *[other] Les filtres masquent { $n } sessions qui demandent votre attention.
    }
column-label = Libellé

check-none-found = Rien n’a été trouvé
check-outdated = La liste est plus ancienne que le délai de grâce : une exécution a pu passer à l’état « Fantôme » depuis.
