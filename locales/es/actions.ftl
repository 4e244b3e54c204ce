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
confirm-send-effect = El mensaje inicia una ejecución, que usa el modelo y puede usar herramientas. Se envía como texto, nunca como comando.
confirm-send-label = Mensaje
confirm-abort-title =
    { $count ->
        [one] ¿Interrumpir { $n } ejecución?
        [many] ¿Interrumpir { $n } de ejecuciones?
       *[other] ¿Interrumpir { $n } ejecuciones?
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
confirm-delete-title =
    { $count ->
        [one] ¿Eliminar { $n } sesión?
        [many] ¿Eliminar { $n } de sesiones?
       *[other] ¿Eliminar { $n } sesiones?
    }
confirm-delete-effect = Se perderán la sesión y sus ajustes, y de su conversación solo quedará un archivo histórico. Esta acción no se puede deshacer.
confirm-recheck = Cada sesión se vuelve a leer justo antes y se omite si ha cambiado.
confirm-unproven = La fuente no puede demostrar que aquí no se ejecute nada, así que podría cortarse una ejecución que va bien.
confirm-left-out =
    { $count ->
        [one] Se excluye { $n } sesión seleccionada: no admite esta acción o el lote está lleno.
        [many] Se excluyen { $n } de sesiones seleccionadas: no admiten esta acción o el lote está lleno.
       *[other] Se excluyen { $n } sesiones seleccionadas: no admiten esta acción o el lote está lleno.
    }
batch-progress = { $done } de { $total }
batch-stop = Detener

ending-done = Hecho
ending-came-alive = Omitida: entretanto se ha iniciado una ejecución.
ending-replaced = Omitida: entretanto se ha reemplazado la sesión.
ending-gone = Omitida: ya no existe.
ending-run-ended = Omitida: esa ejecución ya ha terminado.
ending-not-allowed = Rechazada: esta consola no tiene permiso para hacerlo.
ending-refused = Rechazada por el gateway.
ending-not-sent = No se envió, así que nada ha cambiado.
ending-unanswered = No hubo respuesta, así que no se sabe si la acción se realizó. No se volverá a enviar.

requests-title = A la espera de tu respuesta
request-command = ¿Ejecutar este comando?
request-directory = Directorio:
request-question = El agente tiene una pregunta
request-time-left = Tiempo restante: { $duration }
request-expired = El plazo ha vencido
request-own-answer = Otra respuesta
request-secret = Pide un dato secreto, así que responde en OpenClaw.
request-incomplete = Responde primero a todas las preguntas.
