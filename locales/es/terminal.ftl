terminal-ago = hace { $duration }
terminal-second = { $n } s
terminal-minute = { $n } min
terminal-hour = { $n } h
terminal-day =
    { $count ->
        [one] { $n } día
        [many] { $n } de días
       *[other] { $n } días
    }
terminal-probable = { $status } (probablemente)
terminal-connected = Conectado. Sesiones: { $n }.
column-label = Etiqueta
check-none-found = No se ha encontrado nada
check-outdated = El listado es más antiguo que el periodo de gracia, así que alguna ejecución puede haber pasado a «Fantasma» desde entonces.
terminal-hidden =
    { $count ->
        [one] Tus filtros ocultan { $n } alerta.
        [many] Tus filtros ocultan { $n } de alertas.
       *[other] Tus filtros ocultan { $n } alertas.
    }
terminal-next = Siguiente paso: { $step }
terminal-more =
    { $count ->
        [one] Y { $n } más del mismo tipo, que aparece con --json.
        [many] Y { $n } más del mismo tipo, que aparecen con --json.
       *[other] Y { $n } más del mismo tipo, que aparecen con --json.
    }
check-matches =
    { $count ->
        [one] { $n } elemento coincide con --fail-on
        [many] { $n } de elementos coinciden con --fail-on
       *[other] { $n } elementos coinciden con --fail-on
    }
terminal-reading = Leyendo sesiones de { $name }
terminal-listening = Observando una ejecución que ha llamado muchas veces a la misma herramienta
terminal-awaiting-audit = Esperando el registro de auditoría de una ejecución que acaba de fallar
