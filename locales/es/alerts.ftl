alerts-failing = Los avisos no llegan a { $name }.
alerts-heartbeat-failing = La señal de vida no llega a su destino.
alerts-fault-refused = El destino rechazó la solicitud.
alerts-fault-unreachable = No se puede conectar con el destino.
alerts-fault-timeout = El destino no respondió a tiempo.
alerts-fault-command = El comando del destino falló.
alerts-fault-secret = No se puede usar la dirección o el token del destino.
