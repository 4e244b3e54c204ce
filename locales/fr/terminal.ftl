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
