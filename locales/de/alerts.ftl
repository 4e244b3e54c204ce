alerts-failing = Alarme kommen bei { $name } nicht an.
alerts-heartbeat-failing = Das Lebenszeichen kommt nicht an.
alerts-fault-refused = Das Ziel hat die Anfrage abgelehnt.
alerts-fault-unreachable = Das Ziel ist nicht erreichbar.
alerts-fault-timeout = Das Ziel hat nicht rechtzeitig geantwortet.
alerts-fault-command = Der Befehl des Ziels ist fehlgeschlagen.
alerts-fault-secret = Adresse oder Token des Ziels sind nicht verwendbar.
