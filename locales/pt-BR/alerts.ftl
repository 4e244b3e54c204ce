alerts-failing = As notificações não estão chegando a { $name }.
alerts-heartbeat-failing = O sinal de vida não está chegando ao destino.
alerts-fault-refused = O destino recusou a solicitação.
alerts-fault-unreachable = Não é possível acessar o destino.
alerts-fault-timeout = O destino não respondeu a tempo.
alerts-fault-command = O comando do destino falhou.
alerts-fault-secret = Não é possível usar o endereço ou o token do destino.
