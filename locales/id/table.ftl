filters-label = Filter menurut status
search-label = Cari sesi
search-placeholder = Cari kunci, label, agen, model
filters-more = Filter
filters-clear = Hapus filter
filters-hide-attention = Filter menyembunyikan { $n } sesi yang perlu perhatian.
filters-matches = { $n } sesi cocok.
filter-only = Hanya { $value }
filter-exclude = Kecualikan { $value }
filter-excluded = Selain { $value }
filter-remove = Hapus filter ini
dimension-source = Sumber
dimension-agent = Agen
dimension-kind = Jenis
dimension-runtime = Runtime

table-label = Sesi
column-status = Status
column-session = Sesi
column-reason = Alasan
column-model = Agen dan model
column-activity = Aktivitas terakhir
table-no-match = Tidak ada sesi yang cocok dengan filter.
table-select-all = Pilih semua sesi yang cocok
table-select = Pilih { $name }
table-group = { $n } sesi serupa
selection-count = { $n } dipilih
selection-clear = Batalkan pilihan

session-muted = Dibisukan
session-muted-help = Konfigurasi membisukan sesi ini, jadi temuannya tidak dihitung.

mark-acknowledge = Tandai dilihat
mark-snooze = Tunda { $duration }
mark-undo = Munculkan lagi
mark-acknowledged = Sudah dilihat
mark-snoozed = Ditunda sampai { $time }
mark-help = Berlaku di browser ini, sampai eksekusi berikutnya di sesi tersebut.

detail-label = Detail sesi
detail-gone = Sesi ini tidak ada dalam daftar. Mungkin sudah dihapus atau diarsipkan.
detail-next = Yang perlu dilakukan
detail-nothing-to-do = Tidak perlu tindakan.
detail-read-only =
    { $place ->
        [page] Konsol ini hanya-baca. Untuk bertindak dari sini, keluar lalu hubungkan lagi dengan mengizinkan tindakan.
       *[server] Konsol ini hanya-baca. Untuk bertindak dari sini, jalankan runvitals dengan --allow-actions.
    }
detail-stock-link = Buka di OpenClaw
detail-evidence = Bukti
presence-present = Ada
presence-absent = Tidak ada
presence-unknown = Tidak diketahui
clue-live-run = Eksekusi aktif
clue-activity = Aktivitas yang terlihat oleh runvitals
clue-subagent = Subagen aktif
clue-external = Runtime eksternal (ACP)
clue-end = Catatan bahwa eksekusinya berakhir
clue-aborted = Catatan bahwa eksekusinya dihentikan paksa
clue-blocked = Catatan bahwa eksekusinya buntu
clue-approval = Persetujuan yang belum diberikan
clue-question = Pertanyaan yang belum dijawab
detail-facts = Detail
fact-shown = Status yang ditampilkan
fact-stored = Status tersimpan
fact-none = Tidak ada
fact-rule = Aturan
fact-started = Eksekusi dimulai
fact-ended = Eksekusi berakhir
fact-model = Model
fact-session-id = ID sesi
fact-error = Error terakhir
detail-limits = Batas
limit-grace = Tanpa eksekusi aktif, hingga Menggantung
limit-silence = Tanpa event, hingga Senyap
limit-external = Eksternal dan tanpa aktivitas, hingga Belum pasti
detail-transitions = Perubahan yang terlihat
detail-no-transitions = Belum ada sejak halaman ini dibuka.
detail-became = menjadi
detail-parent = Induk
detail-children = Turunan
detail-messages = Pesan terbaru
detail-no-messages = Tidak ada pesan.
role-user = Pengguna
role-assistant = Asisten
role-tool = Alat
role-other = Sistem
