facet-starting = Memulai

reason-wake-grace = Kontainernya baru dimulai dan belum membersihkan klaim sebelumnya.
reason-claim-live = Kontainernya sedang memproses pesan.
reason-claim-stuck = Sebuah pesan diklaim { $ago }, dan sejak itu tidak ada tanda kehidupan.
reason-silent-too-long = Kontainernya tidak menunjukkan tanda kehidupan selama lebih dari { $limit }.
reason-claim-orphaned = Ada pesan yang masih diklaim, tetapi tidak ada kontainer yang diketahui berjalan.
reason-due = Ada pesan yang menunggu diambil.
reason-retries-exhausted = Pesan terbarunya gagal di semua percobaan ulang.
reason-nothing-due = Belum ada pesan yang perlu diproses.
reason-closed = Sesi sudah ditutup.
reason-unreadable = Databasenya tidak dapat dibaca.
nanoclaw-host-stopped = Host NanoClaw tidak berjalan.
nanoclaw-loop = Terus-menerus dimulai ulang: kontainernya sudah berhenti { $n } kali pada pesan yang sama.

forecast-stop-in = Jika tidak ada tanda kehidupan, host akan menghentikannya sekitar { $duration } lagi.
forecast-stop-now = Host dijadwalkan menghentikannya dalam satu menit.
forecast-wake = Host dijadwalkan memulai kontainer dalam satu menit.
forecast-retry-next = Berikutnya percobaan ulang ke-{ $retry } dari { $most }.
forecast-retry-in = Percobaan ulang ke-{ $retry } dari { $most } dijadwalkan sekitar { $duration } lagi.
forecast-give-up = Jatah percobaan ulang habis, jadi pesan akan gagal.

advice-nanoclaw-stale = Host seharusnya mencoba ulang pesan itu secara otomatis. Jika tidak ada perubahan dalam beberapa menit, pastikan NanoClaw berjalan.
advice-nanoclaw-blocked = Cari penyebabnya di logs/nanoclaw.error.log, lalu kirim lagi pesannya. Pesan tidak akan dicoba ulang secara otomatis.
advice-nanoclaw-queued = Ada pesan yang menunggu terlalu lama. Pastikan NanoClaw berjalan dan dapat memulai kontainer.
advice-nanoclaw-loop = Cari tahu di logs/nanoclaw.error.log mengapa kontainer terus berhenti.

nanoclaw-container = Kontainer
nanoclaw-container-running = Berjalan
nanoclaw-container-stopped = Berhenti
nanoclaw-claim = Pesan diklaim
nanoclaw-heartbeat = Heartbeat terakhir
nanoclaw-heartbeat-none = Tidak ada
nanoclaw-tool = Alat saat ini
nanoclaw-retries = Percobaan ulang
nanoclaw-retries-used = { $retry } dari { $most }
nanoclaw-verdict = Penilaian host
nanoclaw-verdict-ok = Sehat
nanoclaw-verdict-claim-stuck = Macet pada klaim
nanoclaw-verdict-silent-too-long = Terlalu lama senyap

warning-unreadable-sessions = Database milik { $n } sesi sedang sibuk, hilang, atau rusak.
blind-spot-host = NanoClaw versi ini tidak mencatat apakah host-nya berjalan.

column-source = Sumber
source-about = { $name }: { $text }
source-secret-fix = Isi token atau kata sandi sumber ini di file yang diberikan ke --config, lalu jalankan lagi runvitals.
source-certificate-fix = Jika sertifikatnya ditandatangani sendiri, isi tlsFingerprint sumber ini di file yang diberikan ke --config. Di mesin gateway, perintah ini menampilkannya:
