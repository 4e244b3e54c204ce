warning-unreadable-rows =
    { $count ->
        [one] { $n } fila no se pudo leer y se ha omitido.
        [many] { $n } de filas no se pudieron leer y se han omitido.
       *[other] { $n } filas no se pudieron leer y se han omitido.
    }
warning-missing-rows-of = Sesiones leídas: solo { $listed } de { $total }. Las sesiones fantasma son antiguas, así que es probable que estén entre las restantes.
warning-missing-rows = La fuente tiene más sesiones de las que se han leído. Las sesiones fantasma son antiguas, así que es probable que estén entre las restantes.
warning-unreadable-store = Las sesiones de un agente no se pudieron leer y se han omitido.
warning-was-down = Cuando se guardó esto, la fuente no estaba disponible o seguía cargando, así que puede haber filas ausentes o desactualizadas.
warning-no-statuses = Estas filas no incluyen estados, así que no se puede evaluar nada. Guarda en su lugar el resultado de sessions.list.
warning-no-events = El gateway no está enviando los cambios, así que esta página va con retraso.
warning-no-audit = No se puede leer el registro de auditoría o aún no está al día, así que una ejecución «Sin resultado» puede aparecer como «Fallida».
blind-spot-past-blocked = Este gateway no tiene registro de auditoría, así que una ejecución sin resultado aparece como «Fallida» si vino de un canal de chat o terminó antes de que runvitals se conectara.
blind-spot-approvals = Sin acceso de administrador no se ven las aprobaciones ni las preguntas pendientes, así que puede haber alguna esperando.
blind-spot-live-runs = Los archivos no indican qué ejecuciones están activas, así que una ejecución larga que va bien puede aparecer como «Fantasma».
blind-spot-blocked = A falta de registro de auditoría, una ejecución sin resultado puede aparecer como «Fallida».
