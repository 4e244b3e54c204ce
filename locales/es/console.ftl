not-running = runvitals se ha detenido. Recarga la página para volver a intentarlo.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Cerrar
cancel = Cancelar
tabs-label = Vistas
tab-overview = Resumen
tab-sessions = Sesiones
tab-jobs = Tareas
tab-storage = Almacenamiento
link-connecting = Conectando
link-loading = Cargando
link-live = En vivo
link-old = Sin actualizar
link-down = Sin conexión
link-on-disk = En disco
link-saved = Archivo guardado
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Actualizado { $ago }
source-sign-out = Salir
notice-demo-title = Demo: estas sesiones son ficticias
notice-demo = Para ver las tuyas, ejecuta runvitals donde esté instalado OpenClaw o indícale la dirección de tu gateway:
notice-saved = Este listado se guardó { $ago }. Muestra la situación de entonces.
notice-saved-undated = Este archivo no tiene fecha, así que sus estados se calculan con la hora actual. Si es antiguo, una ejecución que entonces iba bien puede aparecer como «Fantasma».
notice-fallback = El gateway no está disponible, así que estas sesiones se han leído de su directorio de estado, { $name }.
notice-frozen = Estos datos no están al día. La última actualización fue { $ago }.
notice-retry = Nuevo intento en { $duration }.
notice-retrying = Reintentando ahora.
opening-code-used = El enlace de un solo uso que abre el navegador ya se ha usado. Si no fuiste tú, puede que otra persona de este equipo tenga acceso. Ejecuta «runvitals access revoke owner» y vuelve a iniciar runvitals con --no-open.
copy = Copiar
copied = Copiado
outlook-set-aside =
    { $count ->
        [one] { $n } alerta vista o pospuesta
        [many] { $n } de alertas vistas o pospuestas
       *[other] { $n } alertas vistas o pospuestas
    }
outlook-all-clear = Todo en orden
outlook-nothing-found-then = Nada en este archivo requiere atención
outlook-cannot-tell = No se puede saber si todo va bien
outlook-loading = Leyendo sesiones…
coverage-whole =
    { $count ->
        [one] Se ha comprobado { $n } sesión.
        [many] Se han comprobado todas las sesiones ({ $n }).
       *[other] Se han comprobado las { $n } sesiones.
    }
coverage-partial =
    { $count ->
        [one] Se ha comprobado { $n } sesión. Puede haber más.
        [many] Se han comprobado { $n } de sesiones. Puede haber más.
       *[other] Se han comprobado { $n } sesiones. Puede haber más.
    }
coverage-unknown =
    { $count ->
        [one] { $n } tiene un estado que runvitals no conoce.
        [many] { $n } tienen un estado que runvitals no conoce.
       *[other] { $n } tienen un estado que runvitals no conoce.
    }
coverage-empty = No hay sesiones.
findings-label = Alertas
findings-show = Mostrar alertas
finding-open = Ver la sesión
finding-copy = Copiar comando
finding-similar =
    { $count ->
        [one] { $n } sesión tiene este problema
        [many] { $n } de sesiones tienen este problema
       *[other] { $n } sesiones tienen este problema
    }
finding-follow =
    { $count ->
        [one] { $n } alerta se debe a esto
        [many] { $n } de alertas se deben a esto
       *[other] { $n } alertas se deben a esto
    }
finding-link-ended = El problema al que apunta este enlace ha terminado.
finding-link-unlisted = El problema al que apunta este enlace no está en la lista, pero runvitals no puede saber si ha terminado.
show-more = Mostrar más ({ $n })
running-title = En curso ahora
running-tool = Usando { $tool }
jobs-none = No hay tareas programadas.
jobs-unknown = No se pudieron leer las tareas de esta fuente.
job-name = Tarea
job-last-run = Última ejecución
job-next-run = Próxima ejecución
job-outcome-ok = Correcta
job-outcome-error = Fallida
job-outcome-skipped = Omitida
job-outcome-none = Aún ninguna
job-due-in = Dentro de { $duration }
job-was-due = Debía empezar { $ago }
job-off = Desactivada
job-unscheduled = Sin programar
empty-hint = Aparecerán aquí en cuanto se ejecute un agente.
chart-title = Última ejecución de cada sesión, en un periodo de { $span }
chart-bar = Desde el { $time }. Completadas: { $done }. Sin completar: { $unfinished }. Sin resultado: { $blocked }.
chart-unfinished = Sin completar
settings = Ajustes
settings-language = Idioma
settings-language-auto = El del navegador
settings-language-failed = No se pudo cargar ese idioma, así que la consola está en inglés.
settings-theme = Tema
settings-theme-auto = El del sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-utc = Mostrar las horas en UTC
settings-notify = Notificarme las alertas nuevas
settings-notify-denied = El navegador no permite las notificaciones de esta página.
notification-title = { $status }: { $name }
keys-title = Atajos de teclado
keys-search = Buscar
keys-move = Fila siguiente o anterior
keys-ends = Primera o última fila
keys-open = Abrir los detalles o desplegar un grupo
keys-check = Seleccionar la fila
keys-close = Cerrar los detalles o anular la selección
keys-help = Mostrar esta lista
connect-title = Conéctate a tu gateway de OpenClaw
connect-intro = Esta página se comunica directamente con el gateway. A menos que permitas acciones, solo pide acceso de lectura.
connect-url = Dirección del gateway
connect-secret = Token o contraseña
connect-secret-help = Solo se envía a este gateway y no se guarda. Este navegador conserva, como mucho, un token de dispositivo de solo lectura.
connect-grace = Periodo de gracia, en segundos
connect-grace-help = Cuánto puede estar una sesión en curso sin ejecución activa antes de considerarse «Fantasma».
connect-actions = Permitir acciones
connect-actions-help = Pide acceso de administrador para ver las aprobaciones y actuar sobre las sesiones. Dura hasta que recargues la página.
connect-submit = Conectar
connect-url-malformed = No es una dirección de gateway. Debe tener la forma ws://127.0.0.1:18789.
connect-url-has-credentials = Quita el usuario y la contraseña de la dirección, e introduce abajo el token o la contraseña.
connect-url-exposed = El token o la contraseña viajaría sin cifrar por internet. Usa wss:// o la dirección privada del gateway.
