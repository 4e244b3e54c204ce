open-file = Abrir archivo
open-title = Vista previa de un archivo guardado
open-intro = Suelta archivos en esta página, elígelos o pega su texto. Se evalúan en este navegador y no se sube nada.
open-formats = Admite resultados de sessions.list, la salida de openclaw sessions --json, almacenes sessions.json y exportaciones de runvitals.
open-pick = Elegir archivos
open-paste-label = Pegar JSON
open-paste-submit = Previsualizar texto
pasted-text = Texto pegado
preview-close = Cerrar vista previa

file-error-title = No se puede leer { $name }
file-error-dismiss = Descartar
file-empty-fix = Está vacío. Vuelve a guardarlo y comprueba que el comando que lo generó terminó bien.
file-too-large-fix = Supera el límite de { $megabytes } MB. Pasa su ruta a runvitals export, con un solo agente cada vez.
file-too-many-rows-fix = Supera el límite de 250.000 filas. Guarda las sesiones de un solo agente cada vez.
file-compressed-fix = Está comprimido. Descomprímelo y abre el archivo que contiene.
file-several-listings-fix = Contiene más de un listado. Guarda cada uno en su propio archivo y ábrelos juntos.
file-cut-short-fix = Está incompleto. Vuelve a guardarlo o copiarlo entero.
file-not-json-fix = No es JSON. Quita todo lo que haya antes o después del propio JSON.
file-not-sessions-fix = Es JSON, pero no un listado de sesiones, un almacén de sesiones ni una exportación.
file-refusal-fix = Contiene un rechazo del gateway y ninguna sesión. Corrige la causa y vuelve a guardarlo.
file-newer-export-fix = Esta exportación procede de una versión más reciente. Actualiza runvitals para abrirla.
file-database-fix = Un navegador no puede leer una base de datos SQLite con su registro. Ejecuta esto en el equipo donde está y abre el archivo que se genere. Si OpenClaw no está en ~/.openclaw, indica su directorio de estado o la ruta de la base de datos.
file-unreadable-fix = El navegador no ha podido leerlo. Si es una carpeta, elige los archivos que contiene.

as-of-label = A fecha de
as-of-grace = Periodo de gracia, en segundos
as-of-reset = Restablecer
as-of-hint = Cambia la hora o el periodo de gracia para ver qué pasaría a «Fantasma».
as-of-moved = Simulación: estos diagnósticos corresponden a la hora y al periodo de gracia elegidos aquí, si no hubiera ocurrido nada más.

export-menu = Exportar
export-snapshot = Instantánea (JSON)
export-redacted = Instantánea sin nombres (JSON)
export-csv = Hoja de cálculo (CSV)

last-snapshot = Este navegador conserva una instantánea de { $name }, tomada { $ago }.
last-snapshot-open = Abrir última instantánea
last-snapshot-forget = Borrarla
