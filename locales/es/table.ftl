filters-label = Filtrar por estado
search-label = Buscar sesiones
search-placeholder = Buscar nombre, clave, modelo o error
filters-more = Filtrar
filters-clear = Quitar filtros
filters-hide-attention =
    { $count ->
        [one] Los filtros ocultan { $n } sesión que requiere atención.
        [many] Los filtros ocultan { $n } de sesiones que requieren atención.
       *[other] Los filtros ocultan { $n } sesiones que requieren atención.
    }
filters-matches =
    { $count ->
        [one] { $n } sesión coincide.
        [many] { $n } de sesiones coinciden.
       *[other] { $n } sesiones coinciden.
    }
filter-only = Solo { $value }
filter-exclude = Excluir { $value }
filter-excluded = Excepto { $value }
filter-remove = Quitar este filtro
dimension-source = Fuente
dimension-agent = Agente
dimension-kind = Tipo
dimension-runtime = Entorno
table-label = Sesiones
column-status = Estado
column-session = Sesión
column-reason = Resumen
column-model = Agente y modelo
column-activity = Última actividad
usage-running = En curso desde hace { $duration }
usage-ran = Duró { $duration }
usage-tokens =
    { $count ->
        [one] { $n } token
        [many] { $n } de tokens
       *[other] { $n } tokens
    }
table-no-match = Ninguna sesión coincide con los filtros.
table-select-all = Seleccionar todas las sesiones que coinciden
table-select = Seleccionar { $name }
table-group =
    { $count ->
        [one] { $n } sesión similar
        [many] { $n } de sesiones similares
       *[other] { $n } sesiones similares
    }
selection-count =
    { $count ->
        [one] { $n } seleccionada
        [many] { $n } seleccionadas
       *[other] { $n } seleccionadas
    }
selection-clear = Anular selección
session-muted = Alertas ocultas
session-muted-help = La configuración oculta las alertas de esta sesión, así que no se cuentan.
mark-acknowledge = Marcar como vista
mark-snooze = Posponer { $duration }
mark-undo = Reactivar alerta
mark-acknowledged = Vista
mark-snoozed = Pospuesta hasta el { $time }
mark-help = Se aplica en este navegador hasta la próxima ejecución de la sesión.
detail-label = Detalles de la sesión
detail-gone = Esta sesión no está en la lista. Puede que se haya eliminado o archivado.
detail-next = Qué hacer
detail-nothing-to-do = No hace falta hacer nada.
detail-read-only =
    { $place ->
        [page] Esta consola es de solo lectura. Para actuar desde aquí, sal y vuelve a conectarte con «Permitir acciones».
       *[server] Esta consola es de solo lectura. Para actuar desde aquí, inicia runvitals con --allow-actions.
    }
detail-stock-link = Abrir en OpenClaw
detail-evidence = Indicios
presence-present = Presente
presence-absent = Ausente
presence-unknown = Se desconoce
clue-live-run = Ejecución activa
clue-activity = Actividad observada por runvitals
clue-subagent = Subagente activo
clue-external = Entorno externo (ACP)
clue-end = Final de la ejecución registrado
clue-aborted = Constancia de que la ejecución se interrumpió
clue-blocked = Constancia de que la ejecución terminó sin resultado
clue-approval = Aprobación pendiente
clue-question = Pregunta pendiente
detail-facts = Detalles
fact-shown = Estado mostrado
fact-stored = Estado guardado
fact-none = Ninguno
fact-rule = Regla
fact-started = Inicio de la ejecución
fact-ended = Fin de la ejecución
fact-model = Modelo
fact-session-id = ID de sesión
fact-channel = Canal
fact-usage = Consumo
fact-error = Último error
limit-grace = Sin ejecución activa, hasta «Fantasma»
limit-silence = Sin eventos, hasta «En silencio»
limit-external = Externa y sin actividad, hasta «Sin verificar»
detail-transitions = Cambios observados
detail-no-transitions = Ninguno desde que se abrió esta página.
detail-became = pasó a
detail-parent = Sesión superior
detail-children = Subsesiones
detail-messages = Mensajes recientes
detail-no-messages = No tiene mensajes.
role-user = Usuario
role-assistant = Asistente
role-tool = Herramienta
role-other = Sistema
rows-left-out =
    { $count ->
        [one] Falta por cargar { $n } sesión.
        [many] Faltan por cargar { $n } de sesiones.
       *[other] Faltan por cargar { $n } sesiones.
    }
