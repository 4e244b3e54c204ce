action-messages = Cargar mensajes
action-send = Enviar mensaje
action-abort = Interrumpir
action-reset = Restablecer
action-archive = Archivar
action-delete = Eliminar
action-approve = Aprobar una vez
action-deny = Denegar
action-answer = Responder
confirm-send-title =
    { $count ->
        [one] Enviar un mensaje a { $n } sesión
        [many] Enviar un mensaje a { $n } de sesiones
       *[other] Enviar un mensaje a { $n } sesiones
    }
confirm-send-effect = El agente lo responde y puede usar sus herramientas. Un mensaje como /reset se envía como texto, nunca como comando.
confirm-send-label = Mensaje
confirm-abort-title =
    { $count ->
        [one] ¿Interrumpir { $n } ejecución?
        [many] ¿Interrumpir { $n } de ejecuciones?
       *[other] ¿Interrumpir { $n } ejecuciones?
    }
confirm-abort-loses = Se perderá la respuesta sin terminar, y quizá también los mensajes en espera. Lo que el agente ya haya hecho no se deshará.
confirm-recover-title =
    { $count ->
        [one] ¿Recuperar { $n } sesión?
        [many] ¿Recuperar { $n } de sesiones?
       *[other] ¿Recuperar { $n } sesiones?
    }
confirm-reset-title =
    { $count ->
        [one] ¿Restablecer { $n } sesión?
        [many] ¿Restablecer { $n } de sesiones?
       *[other] ¿Restablecer { $n } sesiones?
    }
confirm-reset-effect = El agente perderá toda la conversación y empezará de cero. Esta acción no se puede deshacer.
confirm-archive-title =
    { $count ->
        [one] ¿Archivar { $n } sesión?
        [many] ¿Archivar { $n } de sesiones?
       *[other] ¿Archivar { $n } sesiones?
    }
confirm-archive-stops = Una sesión archivada no acepta trabajo nuevo y runvitals deja de supervisarla. OpenClaw puede restaurar su conversación.
confirm-delete-title =
    { $count ->
        [one] ¿Eliminar { $n } sesión?
        [many] ¿Eliminar { $n } de sesiones?
       *[other] ¿Eliminar { $n } sesiones?
    }
confirm-delete-effect = Se perderán la sesión y sus ajustes, y de su conversación solo quedará un archivo histórico. Esta acción no se puede deshacer.
confirm-recheck = Si una sesión ha cambiado entretanto, se omite.
confirm-unproven = Puede que aquí aún se esté ejecutando algo, y esta acción podría cortarlo.
confirm-left-out =
    { $count ->
        [one] Se excluye { $n } sesión seleccionada: no admite esta acción o hay demasiadas seleccionadas.
        [many] Se excluyen { $n } de sesiones seleccionadas: no admiten esta acción o hay demasiadas seleccionadas.
       *[other] Se excluyen { $n } sesiones seleccionadas: no admiten esta acción o hay demasiadas seleccionadas.
    }
confirm-checking = Comprobando a qué más afectaría…
confirm-tick-to-include =
    { $count ->
        [one] { $n } sesión tiene una tarea o un worktree. Se excluye a menos que la marques abajo.
        [many] { $n } de sesiones tienen una tarea o un worktree. Cada una se excluye a menos que la marques abajo.
       *[other] { $n } sesiones tienen una tarea o un worktree. Cada una se excluye a menos que la marques abajo.
    }
loss-disables-jobs = Detiene sus tareas programadas. Puede que restaurar la sesión no las reactive.
loss-removes-worktree = Elimina su worktree de git.
batch-progress = { $done } de { $total }
batch-stop = Detener
total-send =
    { $count ->
        [one] { $n } enviado
        [many] { $n } enviados
       *[other] { $n } enviados
    }
total-abort =
    { $count ->
        [one] { $n } interrumpida
        [many] { $n } interrumpidas
       *[other] { $n } interrumpidas
    }
total-recover =
    { $count ->
        [one] { $n } recuperada
        [many] { $n } recuperadas
       *[other] { $n } recuperadas
    }
total-reset =
    { $count ->
        [one] { $n } restablecida
        [many] { $n } restablecidas
       *[other] { $n } restablecidas
    }
total-archive =
    { $count ->
        [one] { $n } archivada
        [many] { $n } archivadas
       *[other] { $n } archivadas
    }
total-delete =
    { $count ->
        [one] { $n } eliminada
        [many] { $n } eliminadas
       *[other] { $n } eliminadas
    }
total-refused =
    { $count ->
        [one] { $n } rechazada
        [many] { $n } rechazadas
       *[other] { $n } rechazadas
    }
total-unanswered = { $n } sin respuesta
total-skipped =
    { $count ->
        [one] { $n } omitida
        [many] { $n } omitidas
       *[other] { $n } omitidas
    }
total-not-sent = { $n } sin enviar
total-list = { $first }, { $next }
ending-done = Hecho
ending-came-alive = Omitida: entretanto se ha iniciado una ejecución.
ending-replaced = Omitida: entretanto se ha restablecido o reemplazado la sesión.
ending-gone = Omitida: ya no existe.
ending-run-ended = Omitida: esa ejecución ya ha terminado.
ending-already-running = Omitida: la tarea ya está en curso.
ending-not-needed = Omitida: el problema ya está corregido.
ending-unsuitable = Omitida: entretanto la tarea ha cambiado.
ending-did-not-start = El gateway no lo puso en marcha.
ending-not-resumed = La sesión se recuperó, pero su trabajo no se reanudó.
ending-would-disable-jobs = Omitida: detendría una tarea programada.
ending-would-remove-worktree = Omitida: eliminaría un worktree de git.
ending-unavailable = El gateway no puede mostrar estos mensajes ahora.
ending-not-allowed = Rechazada: esta consola no tiene permiso para hacerlo.
ending-refused = Rechazada por el gateway.
ending-not-sent = No se envió, así que nada ha cambiado.
ending-unanswered = El gateway no respondió. Comprueba si funcionó antes de volver a intentarlo.
requests-title = A la espera de tu respuesta
request-command = ¿Ejecutar este comando?
request-directory = Directorio:
request-host = Se ejecuta en:
request-node = Se ejecuta en el nodo:
request-approval = ¿Aprobar esto?
request-question = El agente tiene una pregunta
request-time-left = Tiempo restante: { $duration }
request-expired = El plazo ha vencido
request-own-answer = Otra respuesta
request-secret = Pide un dato secreto, así que responde en OpenClaw.
request-incomplete = Responde primero a todas las preguntas.
