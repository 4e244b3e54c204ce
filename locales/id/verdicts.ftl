### Indonesian. Model-translated, and not reviewed by a native speaker.
### Stale = Menggantung, Blocked = Buntu, Waiting = Perlu respons, Failed = Gagal,
### session = sesi, run = eksekusi, gateway = gateway, grace = masa tenggang, archive = arsip (verb: arsipkan).

facet-stale = Menggantung
facet-blocked = Buntu
facet-unknown = Tidak diketahui
facet-running = Berjalan
facet-queued = Dalam antrean
facet-failed = Gagal
facet-timeout = Waktu habis
facet-killed = Dihentikan
facet-done = Selesai
facet-idle = Menganggur
facet-waiting = Perlu respons
facet-unverified = Belum pasti
facet-silent = Senyap
facet-recovering = Pemulihan
facet-live = Eksekusi aktif
facet-clock-skew = Selisih jam
confidence-probable = kemungkinan

reason-live-run = Gateway melaporkan ada eksekusi aktif.
reason-live-events = Eksekusinya sedang mengirim event.
reason-live-request = Eksekusinya meminta sesuatu, dan permintaan itu masih terbuka.
reason-unfinished-run = Gateway tidak mencantumkan eksekusi aktif, tetapi ada yang dimulai sejak gateway berjalan dan log audit tidak mencatat akhirnya.
reason-live-subagent = Ada subagen yang bekerja untuknya.
reason-external-runtime = Sesi ACP bisa berjalan di proses lain, jadi tidak pernah dianggap Menggantung.
reason-within-grace = Saat ini tidak ada eksekusi aktif, tetapi masih dalam masa tenggang { $limit }.
reason-stale-proven = Tercatat berjalan, tetapi gateway memastikan tidak ada yang berjalan. Terakhir aktif { $ago }.
reason-stale-unproven = Tercatat berjalan, tetapi tidak terlihat eksekusi aktif. Terakhir aktif { $ago }.
reason-stale-watched = Tercatat berjalan, tetapi sudah lebih dari { $limit } tanpa eksekusi aktif.
reason-stale-undated = Tercatat berjalan, tetapi tidak terlihat eksekusi aktif.
reason-blocked-by-event = Eksekusi terakhirnya usai tanpa hasil yang bisa dipakai.
reason-blocked-by-audit = Menurut log audit, eksekusi terakhirnya usai tanpa hasil yang bisa dipakai.
reason-blocked-by-error-text = Errornya sama dengan yang diberikan OpenClaw untuk eksekusi yang usai tanpa hasil yang bisa dipakai.
reason-stored-stale = Sumbernya sendiri melaporkan sesi ini menggantung.
reason-stored-blocked = Menurut sumber, eksekusi terakhirnya usai tanpa hasil yang bisa dipakai.
reason-stored-unknown = Sumber menyebut “{ $word }”, yang tidak dikenali runvitals versi ini.
reason-stored-queued = Eksekusinya sedang menunggu giliran.
reason-stored-failed = Eksekusi terakhirnya gagal.
reason-stored-interrupted = Eksekusi terakhirnya terputus.
reason-stored-timeout = Eksekusi terakhirnya mencapai batas waktu.
reason-stored-killed = Eksekusi terakhirnya dihentikan sebelum selesai.
reason-stored-done = Eksekusi terakhirnya selesai.
reason-stored-idle = Tidak ada eksekusi yang tercatat.

doubt-idleness-unproven = Sumber ini tidak dapat membuktikan bahwa suatu sesi menganggur.
doubt-no-time = Barisnya tidak mencantumkan waktu.
doubt-end-recorded = Eksekusinya tercatat sudah berakhir, jadi mungkin sedang dijeda untuk menunggu subagen.

waiting-for-approval = Ada perintah yang menunggu persetujuan.
waiting-for-question = Ada pertanyaan yang menunggu jawaban.
waiting-for-goal = Tujuannya tidak dapat dilanjutkan tanpa bantuan manusia.
waiting-for-attention = Agen meminta perhatian.
waiting-for-observer = Menurut pemantau gateway, sesi ini menunggu respons seseorang.
waiting-for-stuck = Menurut pemantau gateway, sesi ini macet.
flag-unverified-external = Tidak ada aktivitas selama lebih dari { $limit }.
flag-unverified-run = Eksekusi itu dimulai lebih dari { $limit } yang lalu.
flag-unverified-subagent = Padahal semua subagen dalam daftarnya sudah berakhir.
flag-silent = Eksekusinya tidak mengirim event selama lebih dari { $limit }.
flag-recovering = Sedang dalam antrean pemulihan setelah mulai ulang.
flag-live = Meski begitu, ada eksekusi yang aktif.
flag-clock-skew = Waktunya tercatat di masa depan, berarti ada jam yang salah.

advice-stale = Ini belum tentu berarti crash atau ada pekerjaan yang hilang. Status ini hilang jika Anda mengirim pesan, atau mereset sesi sehingga percakapan dimulai dari awal. Menghentikan paksa tidak berpengaruh.
advice-waiting = Berikan yang dimintanya, di sini atau di OpenClaw.
advice-unverified = Periksa apakah proses lain atau subagennya masih bekerja.
advice-hidden-run = Baca pesan terbarunya untuk melihat apakah masih bekerja. Jika macet, mulai ulang gateway: “Hentikan paksa” tidak menjangkau eksekusi ini.
advice-silent = Panggilan alat yang lama bisa sesenyap ini. Jika eksekusinya macet, hentikan paksa.
