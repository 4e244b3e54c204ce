storage-total = Las sesiones ocupan { $size } en disco
storage-listed = Analizado el { $time }.
storage-rescan = Volver a analizar
storage-loading = Analizando los directorios…
storage-none = No hay ningún directorio de OpenClaw que medir. Inicia runvitals en el equipo del gateway, sin SOURCE o con su directorio de estado.
storage-unanswered = runvitals no ha respondido. Vuelve a analizar para ver la situación actual.
storage-failed = Aquí no se puede medir ni eliminar nada hasta que se corrija esto:
storage-held = Aquí no se elimina nada, porque el directorio está detrás de un enlace o pertenece a otra instalación de OpenClaw. Para limpiarlo, pásalo a runvitals prune.
storage-usage = Uso por agente y tipo
storage-largest = Archivos más grandes
kind-deleted = Históricos de sesiones eliminadas
kind-reset = Históricos de sesiones restablecidas
kind-bak = Copias de seguridad
kind-repair-copy = Copias de reparación
kind-temporary = Archivos temporales
kind-unpublished = Históricos en creación
kind-transcripts = Transcripciones activas
kind-unused-transcripts = Transcripciones que ninguna sesión usa
kind-checkpoints = Puntos de control
kind-store = Almacén de sesiones
kind-database = Base de datos
kind-free-pages = Espacio libre en la base de datos
kind-cold = Historial en frío
kind-prompts = Prompts guardados
kind-migration-backups = Copias de seguridad de migración
kind-other = Otros archivos
prune-heading = Eliminar archivos antiguos
prune-bad-config = Los campos no se han rellenado con la configuración de OpenClaw porque contiene un error:
prune-intro = Escribe una antigüedad como 30d o un tamaño como 2gb para ver cuánto se liberaría. Un campo vacío no fija ningún límite.
prune-deleted = Sesiones eliminadas de más de
prune-reset = Sesiones restablecidas de más de
prune-leftovers = Copias de reparación y archivos temporales de más de
prune-max-bytes = Cuota de disco por agente
prune-high-water = Si se supera la cuota, reducir a
prune-not-an-age = Escribe una antigüedad como 30d o 12h.
prune-months-or-minutes = m puede significar meses o minutos. Escribe los días como 180d o los minutos como 6min.
prune-not-a-size = Escribe un tamaño como 500mb o 2gb.
prune-no-size-unit = Añade una unidad, como en 500mb.
prune-zero-size = El tamaño debe ser mayor que cero.
prune-nothing = No se eliminaría nada.
prune-would-free =
    { $count ->
        [one] Eliminar { $n } archivo liberaría { $size }.
        [many] Eliminar { $n } de archivos liberaría { $size }.
       *[other] Eliminar { $n } archivos liberaría { $size }.
    }
prune-in-database =
    { $count ->
        [one] La base de datos de OpenClaw guarda su propia copia de { $n } de estas conversaciones, y esta operación no la borra.
        [many] La base de datos de OpenClaw guarda sus propias copias de { $n } de estas conversaciones, y esta operación no las borra.
       *[other] La base de datos de OpenClaw guarda sus propias copias de { $n } de estas conversaciones, y esta operación no las borra.
    }
prune-out-of-reach = En el agente { $name }, eliminar archivos históricos no basta para cumplir la cuota de { $budget }, así que no se elimina ninguno por la cuota. El espacio lo ocupan:
prune-stops-at-budget = En el agente { $name }, eliminar archivos históricos no basta para bajar a { $mark }, así que la limpieza se detiene en la cuota de { $budget }. El resto lo ocupan:
prune-files = Archivos que se eliminarán
prune-files-shown = Se muestran los primeros { $shown } de { $total }.
prune-show-more = Mostrar más
prune-remove = Eliminar estos archivos
prune-ask =
    { $count ->
        [one] ¿Eliminar { $n } archivo?
        [many] ¿Eliminar { $n } de archivos?
       *[other] ¿Eliminar { $n } archivos?
    }
prune-confirm-effect = Solo se eliminarán los archivos de esta vista previa. Salvo que la base de datos tenga una copia, sus conversaciones se perderán para siempre.
prune-applying = Eliminando…
prune-plan-gone = La vista previa estaba desactualizada, así que no se ha eliminado nada. Revisa la nueva.
prune-freed =
    { $count ->
        [one] Se ha eliminado { $n } archivo. Espacio liberado: { $size }.
        [many] Se han eliminado { $n } de archivos. Espacio liberado: { $size }.
       *[other] Se han eliminado { $n } archivos. Espacio liberado: { $size }.
    }
prune-kept-changed =
    { $count ->
        [one] Se ha conservado { $n } archivo porque él o su directorio había cambiado desde la vista previa.
        [many] Se han conservado { $n } de archivos porque ellos o su directorio habían cambiado desde la vista previa.
       *[other] Se han conservado { $n } archivos porque ellos o su directorio habían cambiado desde la vista previa.
    }
prune-failures = No se ha podido eliminar lo siguiente:
