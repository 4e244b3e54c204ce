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
