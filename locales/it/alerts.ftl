alerts-failing = Gli avvisi non arrivano a { $name }.
alerts-heartbeat-failing = L’heartbeat non arriva a destinazione.
alerts-fault-refused = La destinazione ha rifiutato la richiesta.
alerts-fault-unreachable = La destinazione non è raggiungibile.
alerts-fault-timeout = La destinazione non ha risposto in tempo.
alerts-fault-command = Il comando della destinazione non è riuscito.
alerts-fault-secret = L’indirizzo o il token della destinazione non è utilizzabile.
