facet-starting = Iniciando

reason-wake-grace = Su contenedor acaba de iniciarse y aún tiene que liberar un mensaje tomado antes.
reason-claim-live = Su contenedor está procesando un mensaje.
reason-claim-stuck = Se tomó un mensaje { $ago } y desde entonces no hay señales de vida.
reason-silent-too-long = Su contenedor lleva más de { $limit } sin dar señales de vida.
reason-claim-orphaned = Un mensaje sigue tomado, pero no consta ningún contenedor en marcha.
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
forecast-retry-next = A continuación viene el reintento { $retry } de { $most }.
forecast-retry-in = El reintento { $retry } de { $most } está previsto en aproximadamente { $duration }.
forecast-give-up = No quedan reintentos, así que el mensaje fallará.

advice-nanoclaw-stale = El host debería reintentar el mensaje por sí solo. Si nada cambia en unos minutos, comprueba que NanoClaw esté en marcha.
advice-nanoclaw-blocked = Busca la causa en logs/nanoclaw.error.log y vuelve a enviar el mensaje. No se reintentará.
advice-nanoclaw-queued = Un mensaje lleva demasiado tiempo esperando. Comprueba que NanoClaw esté en marcha y pueda iniciar contenedores.
advice-nanoclaw-loop = Consulta en logs/nanoclaw.error.log por qué el contenedor se detiene una y otra vez.

nanoclaw-container = Contenedor
nanoclaw-container-running = En marcha
nanoclaw-container-stopped = Detenido
nanoclaw-claim = Mensaje tomado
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
