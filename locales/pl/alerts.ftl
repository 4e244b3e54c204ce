alerts-failing = Alerty nie docierają do odbiorcy { $name }.
alerts-heartbeat-failing = Sygnał kontrolny nie dociera.
alerts-fault-refused = Odbiorca odrzucił żądanie.
alerts-fault-unreachable = Odbiorca jest nieosiągalny.
alerts-fault-timeout = Odbiorca nie odpowiedział na czas.
alerts-fault-command = Polecenie odbiorcy zakończyło się błędem.
alerts-fault-secret = Nie można użyć adresu lub tokenu odbiorcy.
