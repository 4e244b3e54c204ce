warning-unreadable-rows =
    { $count ->
        [one] { $n } fila no se pudo leer y se ha omitido.
        [many] { $n } de filas no se pudieron leer y se han omitido.
       *[other] { $n } filas no se pudieron leer y se han omitido.
    }
warning-missing-rows-of = Sesiones leídas: solo { $listed } de { $total }. Las sesiones fantasma suelen ser antiguas, así que es probable que estén entre las restantes.
warning-missing-rows = La fuente tiene más sesiones de las que se han leído. Las sesiones fantasma suelen ser antiguas, así que es probable que estén entre las restantes.
warning-unreadable-records = No se pudieron leer las tareas, las entregas o las aprobaciones, así que sus problemas pueden pasar inadvertidos.
warning-unreadable-store = Las sesiones de un agente no se pudieron leer y se han omitido.
warning-agents-unchecked = El gateway no enumeró sus agentes, así que pueden faltar las sesiones de alguno.
warning-filtered-for-user = El gateway solo muestra las sesiones que puede ver un usuario. Conéctate con su token o contraseña compartidos para verlas todas.
warning-only-recent = Este listado omite las sesiones más antiguas, donde suelen estar las sesiones fantasma. Vuelve a guardarlo sin --active.
warning-unimported-store = Este archivo tiene sesiones que faltan en la base de datos del agente, y se han omitido. Ejecuta openclaw doctor para importarlas.
warning-duplicate-keys =
    { $count ->
        [one] { $n } clave designa una sesión distinta en cada archivo, y solo se muestra la más reciente. Abre los archivos de uno en uno.
        [many] { $n } de claves designan una sesión distinta en cada archivo, y solo se muestran las más recientes. Abre los archivos de uno en uno.
       *[other] { $n } claves designan una sesión distinta en cada archivo, y solo se muestran las más recientes. Abre los archivos de uno en uno.
    }
warning-newer-schema = Esta base de datos procede de un OpenClaw más reciente que los que conoce runvitals, así que sus sesiones podrían leerse mal. Actualiza runvitals.
warning-time-moved = Estos estados se han calculado para un momento elegido. No muestran lo que ocurrió realmente.
warning-not-yet-heard =
    { $count ->
        [one] { $n } sesión podría ser «Fantasma». Aparece como «En curso» mientras runvitals lo comprueba.
        [many] { $n } de sesiones podrían ser «Fantasma». Aparecen como «En curso» mientras runvitals lo comprueba.
       *[other] { $n } sesiones podrían ser «Fantasma». Aparecen como «En curso» mientras runvitals lo comprueba.
    }
warning-was-down = Cuando se guardó esto, la fuente no estaba disponible o seguía cargando, así que puede haber filas ausentes o desactualizadas.
warning-no-statuses = Estas filas no incluyen estados, así que no se puede comprobar nada. Guarda en su lugar el resultado de sessions.list.
warning-no-events = El gateway no está enviando los cambios, así que esta página va con retraso.
warning-no-audit = No se puede leer el registro de auditoría o aún no está al día, así que una ejecución «Sin resultado» puede aparecer como «Fallida».
blind-spot-past-blocked = Este gateway no tiene registro de auditoría, así que una ejecución sin resultado aparece como «Fallida» si vino de un canal de chat o terminó antes de que runvitals se conectara.
blind-spot-approvals = Sin acceso de administrador no se ven las aprobaciones ni las preguntas pendientes, así que puede haber alguna esperando.
blind-spot-live-runs = Los archivos no indican qué ejecuciones están activas, así que una ejecución larga que va bien puede aparecer como «Fantasma».
blind-spot-blocked = A falta de registro de auditoría, una ejecución sin resultado puede aparecer como «Fallida».
