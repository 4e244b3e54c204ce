storage-total = Las sesiones ocupan { $size } en disco
storage-listed = Analizado el { $time }.
storage-rescan = Volver a analizar
storage-loading = Analizando los directorios…
storage-none = No hay ningún directorio de OpenClaw que medir. Inicia runvitals en el equipo del gateway, sin SOURCE o con su directorio de estado.
storage-unanswered = runvitals no ha respondido. Vuelve a analizar para ver la situación actual.
storage-failed = Aquí no se puede medir ni eliminar nada hasta que se corrija esto:
storage-held = Aquí no se elimina nada, porque el directorio está detrás de un enlace o pertenece a otra instalación de OpenClaw. Para limpiarlo, pásalo a runvitals prune.
storage-usage = Uso por agente y tipo
kind-deleted = Históricos de sesiones eliminadas
kind-reset = Históricos de sesiones restablecidas
kind-bak = Copias de seguridad
kind-unpublished = Históricos en creación
kind-transcripts = Transcripciones activas
kind-store = Almacén de sesiones
kind-database = Base de datos
kind-cold = Historial en frío
kind-prompts = Prompts guardados
kind-other = Otros archivos

prune-intro = Escribe una antigüedad como 30d o un tamaño como 2gb para ver cuánto se liberaría. Un campo vacío no fija ningún límite.
prune-deleted = Sesiones eliminadas de más de
prune-reset = Sesiones restablecidas de más de
prune-max-bytes = Cuota de disco por agente
prune-high-water = Si se supera la cuota, reducir a
prune-not-an-age = Escribe una antigüedad como 30d o 12h.
prune-not-a-size = Escribe un tamaño como 500mb o 2gb.
prune-zero-size = El tamaño debe ser mayor que cero.
prune-nothing = No se eliminaría nada.
prune-in-database =
    { $count ->
        [one] La base de datos de OpenClaw guarda su propia copia de { $n } de estas conversaciones, y esta operación no la borra.
        [many] La base de datos de OpenClaw guarda sus propias copias de { $n } de estas conversaciones, y esta operación no las borra.
       *[other] La base de datos de OpenClaw guarda sus propias copias de { $n } de estas conversaciones, y esta operación no las borra.
    }
prune-files = Archivos que se eliminarán
prune-files-shown = Se muestran los primeros { $shown } de { $total }.
prune-confirm-effect = Solo se eliminarán los archivos de esta vista previa. Salvo que la base de datos tenga una copia, sus conversaciones se perderán para siempre.
prune-applying = Eliminando…
prune-plan-gone = La vista previa estaba desactualizada, así que no se ha eliminado nada. Revisa la nueva.
prune-failures = No se ha podido eliminar lo siguiente:
