### Spanish. Model-translated, and not reviewed by a native speaker.
### finding = alerta, job = tarea, channel = canal, provider = proveedor, mute = ocultar ("silenciada" would read as Silent), delivery = entrega.

outlook-findings =
    { $count ->
        [one] { $n } asunto requiere atención
        [many] { $n } de asuntos requieren atención
       *[other] { $n } asuntos requieren atención
    }
findings-muted =
    { $count ->
        [one] La configuración oculta { $n } alerta.
        [many] La configuración oculta { $n } de alertas.
       *[other] La configuración oculta { $n } alertas.
    }
finding-affects = Afecta a: { $list }
finding-sessions =
    { $count ->
        [one] { $n } sesión
        [many] { $n } de sesiones
       *[other] { $n } sesiones
    }
finding-jobs =
    { $count ->
        [one] { $n } tarea
        [many] { $n } de tareas
       *[other] { $n } tareas
    }
finding-since = Empezó { $ago }
checks-done = Comprobado: { $list }.
checks-failed = No se pudo comprobar del todo: { $list }.
checks-not-offered = Esta fuente no muestra: { $list }.
check-name-sessions = sesiones
check-name-jobs = tareas
check-name-channels = canales
check-name-deliveries = entregas
check-name-agents = agentes
check-name-approvals = aprobaciones
list-separator = { ", " }
kind-refusing = Rechaza mensajes
kind-looping = En bucle
kind-overrun = Tarda demasiado
kind-undelivered = Sin entregar
kind-job-failing = Tarea con fallos
kind-job-stuck = Tarea atascada
kind-job-overdue = Tarea atrasada
kind-job-disabled = Tarea desactivada
kind-channel-down = Canal caído
kind-provider-failing = Fallo de proveedor
kind-agent-degraded = Agente caído
finding-title-stale = { $name } figura en curso, pero no se ejecuta nada
finding-title-blocked = { $name } no dio una respuesta aprovechable
finding-title-failed = { $name } falló
finding-title-refusing = { $name } rechaza todos los mensajes
finding-title-waiting = { $name } espera tu respuesta
finding-title-request = Una solicitud espera tu respuesta
finding-title-unverified = Puede que { $name } se haya detenido
finding-title-silent = { $name } no avanza
finding-title-looping = { $name } no sale de un bucle
finding-title-overrun = { $name } lleva demasiado tiempo en curso
finding-title-queued = { $name } tiene un mensaje que nadie toma
finding-title-undelivered = No se entregó una respuesta de { $name }
finding-title-lost-replies =
    { $count ->
        [one] No se entregó { $n } respuesta
        [many] No se entregaron { $n } de respuestas
       *[other] No se entregaron { $n } respuestas
    }
finding-title-job-failing = La tarea { $name } está fallando
finding-title-job-stuck = La tarea { $name } está atascada
finding-title-job-overdue = La tarea { $name } no ha empezado
finding-title-job-disabled = El gateway desactivó la tarea { $name }
finding-title-channel-down = El canal { $name } está caído
finding-title-provider-auth = { $name } rechazó la clave de API
finding-title-provider-billing = { $name } informa de un problema de pago
finding-title-provider-rate-limit = La cuota de { $name } se ha agotado
finding-title-agent-degraded = El agente { $name } está fuera de servicio
cause-auth = El proveedor rechazó la clave.
cause-billing = El proveedor informó de un problema de pago.
cause-rate-limit = Se alcanzó la cuota o el límite de solicitudes del proveedor.
cause-context-overflow = La conversación ya no cabe en el modelo.
cause-timeout = Se agotó el tiempo.
cause-restart = Un reinicio del gateway cortó la ejecución.
cause-provider-error = El proveedor respondió con un error.
why-empty-answer = Su última ejecución dio una respuesta vacía.
why-tombstoned = El gateway no pudo recuperarla tras un reinicio y ha desistido.
why-provider-review = El proveedor la ha retenido para revisarla.
why-request = Una aprobación o una pregunta espera respuesta. No se sabe de qué sesión es.
why-silent-model = Su ejecución lleva más de { $limit } esperando al modelo.
why-silent-tool = Su ejecución lleva más de { $limit } en la herramienta { $tool }.
why-looping =
    { $count ->
        [one] Su ejecución ha hecho la misma llamada a { $tool } { $n } vez.
        [many] Su ejecución ha hecho la misma llamada a { $tool } { $n } de veces seguidas.
       *[other] Su ejecución ha hecho la misma llamada a { $tool } { $n } veces seguidas.
    }
why-overrun = Su ejecución actual ya dura más de { $limit }.
why-reply-owed = El agente respondió, pero la respuesta no ha llegado al chat.
why-reply-lost = El agente respondió, pero el gateway desistió de enviar la respuesta.
why-lost-replies = El gateway desistió del envío y no indica de qué sesiones se trata.
why-job-failing =
    { $count ->
        [one] Su última ejecución falló.
        [many] Sus últimas ejecuciones ({ $n }) fallaron.
       *[other] Sus últimas { $n } ejecuciones fallaron.
    }
why-job-undelivered = Se ejecutó, pero no se pudo entregar su resultado.
why-job-stuck = Figura en curso desde hace más de { $limit } y no hay ninguna ejecución activa.
why-job-overdue = Debía empezar hace más de { $limit }.
why-job-disabled = No volverá a ejecutarse hasta que la actives.
why-channel-ended = El gateway ya no intenta conectarlo, así que no entra ni sale ningún mensaje.
why-channel-down = Lleva más de { $limit } sin conexión, así que no entra ni sale ningún mensaje.
why-provider-failing = Desde entonces, ninguna ejecución ha funcionado con este proveedor.
why-agent-degraded = El gateway funciona sin él, y sus sesiones no se pueden comprobar.
flag-unverified-proven = Según los registros del gateway, no tiene nada en ejecución.
reason-job-ok = La última ejecución de la tarea { $name } terminó bien.
reason-job-error = La última ejecución de la tarea { $name } falló.
reason-job-skipped = La última ejecución de la tarea { $name } se omitió.
reason-job-running = La tarea { $name } figura en curso.
reason-job-new = La tarea { $name } aún no ha terminado ninguna ejecución.
next-auth = Cambia la clave del proveedor en OpenClaw o vuelve a iniciar sesión en el proveedor. Después reintenta lo que falló.
next-billing = Añade saldo o corrige el pago en el proveedor. Después reintenta lo que falló.
next-rate-limit = Espera a que se renueve la cuota, auméntala o define un modelo de respaldo. Después reintenta lo que falló.
next-context-overflow = Envía /compact para acortar la conversación o restablece la sesión. Después vuelve a enviar la solicitud.
next-timeout = Comprueba que el proveedor responda. Si el trabajo necesita más tiempo, aumenta el límite. Después vuelve a intentarlo.
next-restart = Comprueba hasta dónde llegó y vuelve a iniciarla. No se reanudará por sí sola.
next-provider-error = Comprueba el nombre y los ajustes del modelo, y el estado del proveedor. Después vuelve a intentarlo.
next-unknown = Busca el error en el registro del gateway, corrígelo y vuelve a intentarlo.
next-tombstoned = Recupera la sesión en OpenClaw o restablécela para empezar la conversación de cero.
next-provider-review = Abre la sesión en OpenClaw para leer la revisión. Continúa desde ahí o empieza una sesión nueva.
next-silent-model = Comprueba que el proveedor responda. Si no responde, interrumpe la ejecución y vuelve a enviar la solicitud.
next-request = Responde en el chat o la aplicación donde se envió.
next-looping = Interrumpe la ejecución, ya que cada llamada gasta tokens. Después dile al agente lo que estaba esperando saber.
next-overrun = Lee sus últimos mensajes. Si no avanza, interrumpe la ejecución.
next-undelivered = Comprueba el canal. Después lee la respuesta en la sesión y reenvíala tú.
next-lost-replies = Comprueba los canales. Para ver de qué sesiones eran las respuestas, ejecuta runvitals en el equipo del gateway.
next-job-undelivered = Comprueba el canal y el destinatario de la tarea. Después vuelve a ejecutarla.
next-job-stuck = Reinicia el gateway. Hasta entonces, la tarea no se ejecutará.
next-job-overdue = Comprueba que el gateway esté en marcha y que otra tarea no esté reteniendo el planificador.
next-job-disabled = Corrige el error que la hizo fallar y vuelve a activar la tarea.
next-channel-down = Comprueba el token o el inicio de sesión del canal, y su red. Después reinicia el canal.
next-agent-degraded = Detén el gateway, repara la base de datos del agente y vuelve a iniciar el gateway.
