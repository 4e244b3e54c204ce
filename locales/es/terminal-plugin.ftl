plugin-agent-sees-part = Puede que este agente no vea todas las sesiones. Para comprobarlas todas, ejecuta { $command }.
