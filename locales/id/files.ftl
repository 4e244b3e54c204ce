open-file = Buka file
open-title = Pratinjau file tersimpan
open-intro = Seret file ke halaman ini, pilih file, atau tempel teksnya. Penilaian dilakukan di browser ini, dan tidak ada yang diunggah.
open-formats = Mendukung hasil sessions.list, keluaran openclaw sessions --json, penyimpanan sessions.json, dan ekspor runvitals.
open-pick = Pilih file
open-paste-label = Tempel JSON
open-paste-submit = Pratinjau teks
pasted-text = Teks yang ditempel
preview-close = Tutup pratinjau

file-error-title = Tidak dapat membaca { $name }
file-error-dismiss = Tutup
file-empty-fix = File ini kosong. Simpan lagi, dan pastikan perintah yang menulisnya berhasil.
file-too-large-fix = Ukurannya melebihi batas { $megabytes } MB. Berikan path-nya ke runvitals export, satu per satu untuk tiap agen.
file-too-many-rows-fix = Isinya melebihi batas 250.000 baris. Simpan sesi tiap agen secara terpisah.
file-compressed-fix = File ini terkompresi. Ekstrak, lalu buka file di dalamnya.
file-several-listings-fix = Isinya lebih dari satu daftar. Simpan masing-masing sebagai file tersendiri, lalu buka semuanya sekaligus.
file-cut-short-fix = Isinya terpotong. Simpan atau salin lagi secara utuh.
file-not-json-fix = Ini bukan JSON. Buang apa pun yang ada sebelum atau sesudah JSON-nya.
file-not-sessions-fix = Ini JSON, tetapi bukan daftar sesi, penyimpanan sesi, maupun hasil ekspor.
file-refusal-fix = Isinya penolakan dari gateway, tanpa sesi. Atasi penyebabnya, lalu simpan lagi.
file-newer-export-fix = Ekspor ini dibuat oleh runvitals yang lebih baru. Perbarui runvitals untuk membukanya.
file-database-fix = Browser tidak dapat membaca database SQLite beserta lognya. Jalankan ini di mesinnya, lalu buka file yang dihasilkan. Jika OpenClaw tidak berada di ~/.openclaw, berikan direktori datanya atau path database.
file-unreadable-fix = Browser tidak dapat membacanya. Jika ini folder, pilih file di dalamnya.

as-of-label = Waktu penilaian
as-of-grace = Masa tenggang (detik)
as-of-reset = Reset
as-of-hint = Ubah waktu atau masa tenggang untuk melihat mana yang akan menjadi Menggantung.
as-of-moved = Simulasi: penilaian ini untuk waktu dan masa tenggang yang dipilih di sini, seandainya tidak ada kejadian lain.

export-menu = Ekspor
export-snapshot = Snapshot (JSON)
export-redacted = Snapshot tanpa nama (JSON)
export-csv = Spreadsheet (CSV)

last-snapshot = Browser ini menyimpan snapshot { $name } yang diambil { $ago }.
last-snapshot-open = Buka snapshot terakhir
last-snapshot-forget = Buang snapshot
