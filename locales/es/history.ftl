database-damaged = Una base de datos de runvitals se dañó y puede que se hayan perdido algunos registros. El archivo dañado se conserva como { $path }. Muévelo o elimínalo para quitar este mensaje.
database-disk-full = El disco está lleno, así que runvitals no puede escribir en { $path }. Libera espacio.
database-newer-version = Una versión más reciente de runvitals escribió { $path }, así que se deja como está. Actualiza runvitals.
database-unusable = runvitals no puede escribir en { $path }.
database-in-memory = La supervisión y los avisos continúan. Lo que se registre mientras tanto se perderá si runvitals se detiene antes de que se corrija esto.
tab-history = Historial
history-off = No se registra nada para la demo ni para un archivo guardado.
history-unavailable = No se pudo cargar el historial, así que lo que ves puede ser antiguo. Reintentando.
history-span = Periodo
history-chart = Ejecuciones, según cómo terminaron
history-now = Ahora
chart-gap = Pueden faltar ejecuciones
history-begins = El registro solo está completo desde el { $time }.
history-failing-jobs = Tareas que más fallan
history-failing-sessions = Sesiones que más fallan
history-failures =
    { $count ->
        [one] { $n } fallo
        [many] { $n } de fallos
       *[other] { $n } fallos
    }
history-events = Qué ha pasado
history-new = Desde tu última visita, { $ago }
history-earlier = Antes
history-nothing = No se registró ningún fallo, alerta ni laguna.
history-more = Mostrar más
history-rest = Hay más. El comando runvitals history --json lo muestra todo.
history-open = Sigue abierta.
history-resolved = Resuelta al cabo de { $duration }.
history-acknowledged = Marcada como vista por { $name }.
history-action = { $target }, por { $name }
history-prune = Eliminar archivos históricos
gap = Laguna
gap-down = No se pudo leer la fuente durante { $duration }
gap-down-still = La fuente no se puede leer desde hace { $duration }
gap-stopped = runvitals estuvo detenido durante { $duration }
gap-stopped-still = runvitals lleva { $duration } sin supervisar
gap-interrupted = runvitals o su equipo estuvo caído durante { $duration }
gap-filled = Las ejecuciones de este periodo se obtuvieron de los registros del gateway. Pueden faltar alertas.
gap-unfilled = Pueden faltar ejecuciones y alertas de este periodo.
mark-help-shared = Se aplica a todos los que usan esta consola, hasta la próxima ejecución de la sesión.
mark-refused = No se pudo guardar el cambio, así que se ha deshecho.
