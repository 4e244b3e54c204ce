open-file = Apri un file
open-title = Anteprima di un file salvato
open-intro = Trascina i file su questa pagina, sceglili o incollane il testo. Vengono valutati in questo browser e non viene inviato nulla.
open-formats = Formati accettati: risultati di sessions.list, output di openclaw sessions --json, registri sessions.json ed esportazioni di runvitals.
open-pick = Scegli file
open-paste-label = Incolla JSON
open-paste-submit = Mostra anteprima
pasted-text = Testo incollato
preview-close = Chiudi anteprima

file-error-title = Impossibile leggere { $name }
file-error-dismiss = Ignora
file-empty-fix = È vuoto. Salvalo di nuovo e verifica che il comando che lo ha scritto sia andato a buon fine.
file-too-large-fix = Supera il limite di { $megabytes } MB. Passa il suo percorso a runvitals export, un agente alla volta.
file-too-many-rows-fix = Supera il limite di 250.000 righe. Salva le sessioni di un agente alla volta.
file-compressed-fix = È compresso. Decomprimilo e apri il file che contiene.
file-several-listings-fix = Contiene più di un elenco. Salva ciascuno in un file a sé, poi aprili insieme.
file-cut-short-fix = È troncato. Salvalo o copialo di nuovo per intero.
file-not-json-fix = Non è JSON. Togli tutto ciò che precede o segue il JSON vero e proprio.
file-not-sessions-fix = È JSON, ma non è un elenco di sessioni, un registro delle sessioni né un’esportazione.
file-refusal-fix = Contiene un rifiuto del gateway e nessuna sessione. Risolvi il problema e salvalo di nuovo.
file-newer-export-fix = Questa esportazione proviene da una versione più recente. Aggiorna runvitals per aprirla.
file-database-fix = Un browser non può leggere un database SQLite con il suo log. Esegui questo comando sulla macchina del database e apri il file generato. Se OpenClaw non si trova in ~/.openclaw, indica la sua directory di stato o il percorso del database.
file-unreadable-fix = Il browser non è riuscito a leggerlo. Se è una cartella, scegli i file al suo interno.

as-of-label = Situazione al
as-of-grace = Tolleranza, in secondi
as-of-reset = Reimposta
as-of-hint = Cambia l’ora o la tolleranza per vedere cosa diventerebbe «Fantasma».
as-of-moved = Simulazione: queste valutazioni valgono per l’ora e la tolleranza scelte qui, supponendo che non sia successo altro.

export-menu = Esporta
export-snapshot = Istantanea (JSON)
export-redacted = Istantanea senza nomi (JSON)
export-csv = Foglio di calcolo (CSV)

last-snapshot = Questo browser ha conservato un’istantanea di { $name }, acquisita { $ago }.
last-snapshot-open = Apri l’ultima istantanea
last-snapshot-forget = Rimuovila
