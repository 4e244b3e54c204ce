facet-starting = Iniciando
reason-wake-grace = Su contenedor acaba de iniciarse y aún no ha retomado el mensaje sin terminar.
reason-claim-live = Su contenedor está procesando un mensaje.
reason-claim-stuck = Su contenedor tomó un mensaje { $ago } y desde entonces no da señales de vida.
reason-silent-too-long = Su contenedor lleva más de { $limit } sin dar señales de vida.
reason-claim-orphaned = Un mensaje figura en proceso, pero no consta ningún contenedor en marcha.
reason-in-tool = Su contenedor está en una llamada a una herramienta que empezó { $ago }.
reason-tool-overdue = Una llamada a una herramienta empezó { $ago } y ha superado su límite de { $limit }.
reason-later-turn = Su contenedor tomó un mensaje { $ago } y parece estar procesándolo.
reason-turn-hung = Su contenedor tomó un mensaje { $ago } y desde entonces el modelo no ha respondido.
reason-turn-lost = Su contenedor se detuvo en mitad de un turno, así que probablemente ese mensaje se ha perdido.
reason-retry-pending = Hay un mensaje a la espera de un reintento.
reason-turn-error = Su último turno terminó con un error en lugar de una respuesta.
reason-delivery-failed = El host desistió de enviar una respuesta al chat.
reason-reply-unsent = Hay una respuesta escrita, pero el host no la ha enviado.
reason-task-ended = Una tarea periódica falló y no tiene próxima ejecución.
reason-message-failed = Su mensaje más reciente falló.
reason-stopped-unanswered = Su contenedor tomó un mensaje { $ago } y se detuvo sin enviar nada.
flag-unverified-turn = Puede que se interrumpiera o que no tuviera nada que decir.
reason-due = Hay un mensaje a la espera de procesarse.
reason-retries-exhausted = Su mensaje más reciente falló en todos los reintentos.
reason-nothing-due = No toca procesar ningún mensaje.
reason-closed = La sesión está cerrada.
reason-unreadable = No se pudieron leer sus bases de datos.
nanoclaw-host-stopped = El host de NanoClaw no está en marcha.
nanoclaw-loop =
    { $count ->
        [one] Está en un bucle de reinicios: su contenedor se ha detenido { $n } vez en el mismo mensaje.
        [many] Está en un bucle de reinicios: su contenedor se ha detenido { $n } de veces en el mismo mensaje.
       *[other] Está en un bucle de reinicios: su contenedor se ha detenido { $n } veces en el mismo mensaje.
    }
forecast-stop-in = Si no da señales de vida, el host detendrá el contenedor en aproximadamente { $duration }.
forecast-stop-now = El host debería detener el contenedor en menos de un minuto.
forecast-wake = El host debería iniciar un contenedor en menos de un minuto.
forecast-stop-overdue = El host debía detener el contenedor { $ago } y no lo ha hecho. Comprueba que NanoClaw esté en marcha.
forecast-wake-overdue = El host debía iniciar un contenedor { $ago } y no hay ninguno trabajando. O el host no está en marcha, o sus contenedores no logran iniciarse.
forecast-retry-next = A continuación viene el reintento { $retry } de { $most }.
forecast-retry-in = El reintento { $retry } de { $most } está previsto en aproximadamente { $duration }.
forecast-give-up = No quedan reintentos, así que el mensaje fallará.
advice-nanoclaw-stale = El host debería reintentar el mensaje por sí solo. Si nada cambia en unos minutos, comprueba que NanoClaw esté en marcha.
advice-nanoclaw-blocked = Busca la causa en logs/nanoclaw.error.log y vuelve a enviar el mensaje. No se reintentará.
advice-nanoclaw-queued = Un mensaje lleva demasiado tiempo esperando. Comprueba que NanoClaw esté en marcha y pueda iniciar contenedores.
advice-nanoclaw-host = Inicia NanoClaw. Hasta entonces no se recibe, reintenta ni envía ningún mensaje.
advice-nanoclaw-hung = Detén su contenedor y vuelve a enviar el mensaje. No se reintentará, y los mensajes enviados entretanto también se pierden.
advice-nanoclaw-turn-lost = Vuelve a enviar el mensaje, ya que no se reintentará. Consulta en logs/nanoclaw.error.log por qué se detuvo el contenedor.
advice-nanoclaw-turn-error = Lee el error en el chat y corrige su causa, por ejemplo la clave del proveedor. Después vuelve a enviar el mensaje.
advice-nanoclaw-delivery-failed = Consulta en logs/nanoclaw.error.log por qué el canal rechazó la respuesta. Después pídela de nuevo, ya que no se reenviará.
advice-nanoclaw-unsent = Comprueba que NanoClaw esté en marcha y, si lo está, reinícialo. En cuanto arranca, envía las respuestas pendientes.
advice-nanoclaw-task-ended = Busca la causa en logs/nanoclaw.error.log y pide al agente que vuelva a programar la tarea.
advice-nanoclaw-silent = Comprueba que el proveedor responda. Si no responde, detén el contenedor y el host reintentará el mensaje.
advice-nanoclaw-unverified = Mira el chat. Si el último mensaje necesitaba respuesta, vuelve a enviarlo.
advice-nanoclaw-question = Responde a la pregunta en el chat antes de que venza el plazo.
advice-nanoclaw-approval = Aprueba o rechaza la solicitud en el chat al que la envió NanoClaw.
advice-nanoclaw-loop = Consulta en logs/nanoclaw.error.log por qué el contenedor se detiene una y otra vez.
nanoclaw-container = Contenedor
nanoclaw-container-running = En marcha
nanoclaw-container-stopped = Detenido
nanoclaw-claim = Mensaje tomado
nanoclaw-turn = Inicio del turno o de la llamada a herramienta
nanoclaw-heartbeat = Última señal de vida
nanoclaw-heartbeat-none = Ninguna
nanoclaw-tool = Herramienta actual
nanoclaw-retries = Reintentos
nanoclaw-retries-used = { $retry } de { $most }
nanoclaw-verdict = Diagnóstico del host
nanoclaw-verdict-ok = Normal
nanoclaw-verdict-claim-stuck = Atascado en un mensaje
nanoclaw-verdict-silent-too-long = Demasiado tiempo en silencio
warning-unreadable-sessions =
    { $count ->
        [one] Las bases de datos de { $n } sesión están ocupadas, faltan o están dañadas.
        [many] Las bases de datos de { $n } de sesiones están ocupadas, faltan o están dañadas.
       *[other] Las bases de datos de { $n } sesiones están ocupadas, faltan o están dañadas.
    }
blind-spot-host = Esta versión de NanoClaw no registra si su host está en marcha.
column-source = Fuente
source-about = { $name }: { $text }
source-secret-fix = Define el token o la contraseña de esta fuente en el archivo indicado con --config y vuelve a iniciar runvitals.
source-certificate-fix = Si es autofirmado, define el valor tlsFingerprint de esta fuente en el archivo indicado con --config. Para verlo, ejecuta en el equipo del gateway:
