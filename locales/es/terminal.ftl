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
terminal-hidden-findings =
    { $count ->
        [one] Los filtros ocultan { $n } sesión que requiere atención.
        [many] Los filtros ocultan { $n } de sesiones que requieren atención.
       *[other] Los filtros ocultan { $n } sesiones que requieren atención.
    }
column-label = Etiqueta

check-none-found = No se ha encontrado nada
check-outdated = El listado es más antiguo que el periodo de gracia, así que alguna ejecución puede haber pasado a «Fantasma» desde entonces.
