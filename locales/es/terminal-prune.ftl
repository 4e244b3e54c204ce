pruning-measuring = Midiendo { $path }
pruning-removing = Eliminando archivos de { $path }
pruning-total = Total
pruning-files =
    { $count ->
        [one] { $n } archivo
        [many] { $n } de archivos
       *[other] { $n } archivos
    }
pruning-removed = Eliminados
pruning-too-old = demasiado antiguo
pruning-over-budget = supera la cuota
pruning-newest = El más reciente es de { $ago }.
pruning-lost =
    { $count ->
        [one] Se perderá para siempre { $n } conversación.
        [many] Se perderán para siempre { $n } de conversaciones.
       *[other] Se perderán para siempre { $n } conversaciones.
    }
pruning-declined = No se ha eliminado nada.
pruning-dry-run = Ha sido una simulación. Añade --apply para eliminarlos.
pruning-no-sessions = { $path } no contiene sesiones.
pruning-no-thresholds = No hay ningún límite definido, así que no se eliminaría nada. Indica --deleted, --reset, --leftovers o --max-bytes.
pruning-only-warns = Los límites de { $path } no se usan, porque session.maintenance.mode es "warn".
pruning-thresholds = Límites tomados de { $path }: { $settings }.
pruning-old-release = En esta versión de OpenClaw, los históricos de sesiones eliminadas se rigen por pruneAfter.
pruning-leftovers = Para eliminar copias de reparación y archivos temporales antiguos, indica --leftovers 7d.
pruning-vanished = Archivos que ya no existían: { $files }.
pruning-linked = A { $path } se llega por un enlace, así que no se toca. Para limpiarlo, indícalo como DIR.
pruning-other-state = { $path } está en el directorio de estado de otro OpenClaw, así que no se toca. Para limpiarlo, indícalo como DIR.
pruning-skipped = { $error }. No se limpia nada que dependa de ello.
pruning-replaced = { $path } ya no es el directorio que se analizó, así que no se elimina nada de él
pruning-cannot-remove = no se puede eliminar { $path }
pruning-cannot-ask = no se puede pedir confirmación antes de eliminar. Añade --yes para omitir la pregunta
pruning-future = --now está en el futuro, así que --apply eliminaría archivos que aún no son lo bastante antiguos. Quita una de las dos opciones
pruning-cold = contiene transcripciones en frío, que pueden ser la única copia del historial de una sesión activa
pruning-relative-store = session.store es una ruta relativa, así que depende de dónde se inició el gateway
pruning-zero-age = debe ser mayor que cero, o `false`
