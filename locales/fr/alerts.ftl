alerts-failing = Les notifications ne parviennent pas à { $name }.
alerts-heartbeat-failing = Le signal de vie ne parvient pas à destination.
alerts-fault-refused = La destination a refusé la requête.
alerts-fault-unreachable = La destination est injoignable.
alerts-fault-timeout = La destination n’a pas répondu à temps.
alerts-fault-command = La commande de la destination a échoué.
alerts-fault-secret = L’adresse ou le jeton de la destination est inutilisable.
