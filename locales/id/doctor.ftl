unreachable-title = Gateway tidak dapat dijangkau
unreachable-fix =
    { $place ->
        [page] Periksa alamatnya dan pastikan gateway berjalan. Di situs HTTPS, browser juga harus diizinkan mengakses jaringan lokal Anda. Di mesin gateway, jalankan:
       *[server] Periksa alamatnya dan pastikan gateway berjalan. Di mesinnya, jalankan:
    }
untrusted-certificate-title = Sertifikat gateway tidak tepercaya
untrusted-certificate-fix = Jika sertifikatnya ditandatangani sendiri, jalankan runvitals dengan --tls-fingerprint dan SHA-256 sertifikat itu. Di mesin gateway, perintah ini menampilkannya:
not-a-gateway-title = Alamat itu bukan gateway OpenClaw
not-a-gateway-fix = Ada yang menjawab, tetapi bukan dengan handshake OpenClaw. Periksa port-nya, dan jika ada proxy, pastikan WebSocket diteruskan.
connection-lost-title = Koneksi ke gateway terputus
connection-lost-fix = Mungkin gateway sedang dimulai ulang. Jika tidak pulih, jalankan ini di mesinnya:
unresponsive-title = Gateway berhenti merespons
unresponsive-fix = Mungkin gateway kelebihan beban, atau komputer ini sempat dalam mode tidur. Jika tidak pulih, jalankan ini di mesin gateway:
starting-title = Gateway masih dalam proses mulai
gateway-busy-title = Gateway sedang tidak menerima koneksi
starting-fix = Anda cukup menunggu.
token-missing-title = Gateway memerlukan token
token-rejected-title = Gateway menolak token
give-token-fix =
    { $place ->
        [page] Masukkan nilai gateway.auth.token dari openclaw.json milik gateway.
       *[server] Nilainya adalah gateway.auth.token di openclaw.json milik gateway. Jika openclaw.json di mesin ini memuat token untuk gateway ini, perbaiki di sana. Jika tidak, isi OPENCLAW_GATEWAY_TOKEN, lalu jalankan lagi runvitals.
    }
password-missing-title = Gateway memerlukan kata sandi
password-rejected-title = Gateway menolak kata sandi
give-password-fix =
    { $place ->
        [page] Masukkan nilai gateway.auth.password dari openclaw.json milik gateway.
       *[server] Nilainya adalah gateway.auth.password di openclaw.json milik gateway. Jika openclaw.json di mesin ini memuat kata sandi untuk gateway ini, perbaiki di sana. Jika tidak, isi OPENCLAW_GATEWAY_PASSWORD, lalu jalankan lagi runvitals.
    }
device-token-rejected-title = Gateway tidak lagi menerima token perangkat ini
device-token-rejected-fix =
    { $place ->
        [page] Token itu sudah dicabut atau diganti. Masukkan token atau kata sandi gateway untuk masuk lagi.
       *[server] Token itu sudah dicabut atau diganti. Isi OPENCLAW_GATEWAY_TOKEN atau OPENCLAW_GATEWAY_PASSWORD, lalu jalankan lagi runvitals.
    }
scope-mismatch-title = Token perangkat ini tidak mengizinkan apa yang diminta runvitals
scope-mismatch-fix = Tokennya sendiri valid. Hubungkan sekali dengan token atau kata sandi gateway, lalu setujui permintaannya jika muncul di sini:
secret-not-configured-title = Gateway tidak memiliki token atau kata sandi sendiri
secret-not-configured-fix = Selama belum ada, tidak ada yang bisa masuk. Di openclaw.json miliknya, isi gateway.auth.token atau gateway.auth.password sesuai gateway.auth.mode, lalu mulai ulang gateway.
unauthorized-title = Gateway tidak mengizinkan koneksi ini
unauthorized-fix = Penyebabnya belum tentu token. Jika di balik proxy, periksa gateway.trustedProxies dan pastikan pengguna proxy diizinkan. Log gateway menyebutkan alasannya:
verified-user-required-title = Gateway perlu tahu siapa yang terhubung
verified-user-required-fix = Gateway memberikan peran kepada orang, jadi token perangkat tidak cukup. Hubungkan lewat proxy tepercayanya atau Tailscale, atau gunakan token atau kata sandi gateway.
identity-header-required-title = Proxy tidak memberi tahu gateway siapa yang terhubung
identity-header-required-fix = Gunakan alamat proxy, bukan alamat gateway, dan pastikan proxy menambahkan header identitasnya ke permintaan WebSocket. Token tidak dapat menggantikannya.
tailscale-rejected-title = Gateway tidak dapat memastikan identitas Tailscale Anda
tailscale-rejected-fix = Gunakan alamat Tailscale Serve-nya dari perangkat yang login dengan akun seseorang, atau gunakan token atau kata sandi gateway. Di kedua mesin, periksa:
signature-rejected-title = Gateway menolak tanda tangan perangkat ini
signature-rejected-fix = Penyebabnya bukan token. Jika tetap begini, pastikan jam gateway stabil dan tidak ada proxy yang mengubah pesan WebSocket, lalu perbarui runvitals. Selengkapnya ada di log gateway:
proxy-refused-title = Koneksi ditolak sebelum handshake gateway
proxy-refused-fix = Proxy di depan gateway kemungkinan meminta login. Di openclaw.json mesin ini, isi gateway.remote.url dengan alamat ini dan gateway.remote.edgeAuth dengan header proxy.
rate-limited-title = Gateway menolak upaya masuk karena terlalu sering gagal
rate-limited-fix = Periksa token atau kata sandi, lalu tunggu beberapa menit hingga penguncian berakhir.
pairing-required-title = Perangkat ini perlu dipasangkan
pairing-required-fix = Setujui perangkat ini di mesin gateway. Setelah itu runvitals terhubung sendiri.
origin-refused-title = Gateway tidak mengizinkan origin halaman ini
origin-refused-fix = Tambahkan { $origin } ke gateway.controlUi.allowedOrigins di openclaw.json milik gateway, tanpa menghapus origin yang sudah ada, lalu mulai ulang gateway:
missing-scope-title = Perangkat ini tidak diizinkan membaca sesi
missing-scope-fix = Gateway menerimanya tanpa cakupan operator.read. Cari perangkat bernama runvitals, hapus, lalu hubungkan lagi untuk memasangkannya dari awal:
protocol-mismatch-title = Gateway memakai versi protokol lain
protocol-mismatch-fix = Gateway meminta protokol { $theirs }, sedangkan runvitals memakai { $ours }. Perbarui yang lebih lama.
protocol-unknown-fix = Gateway tidak menerima protokol { $ours } yang dipakai runvitals. Perbarui yang lebih lama.
refused-title = Gateway menolak koneksi
list-failed-title = Gateway tidak dapat memberikan daftar sesinya
see-gateway-log-fix = Penyebabnya seharusnya ada di log. Di mesin gateway, jalankan:
unreadable-title = Sumber tidak dapat dibaca
unreadable-fix =
    { $place ->
        [page] Halaman yang menyematkan konsol ini harus menyediakan hasil sessions.list.
       *[server] Mungkin sedang ditulis. Sumber dibaca ulang setiap kali berubah.
    }
server-gone-title = runvitals tidak dapat dijangkau
server-gone-fix = Program yang melayani halaman ini berhenti, atau jaringan terputus. Halaman ini terhubung lagi sendiri begitu runvitals berjalan:
link-expired-title = Browser ini belum masuk
link-expired-fix = Gunakan tautan yang ditampilkan runvitals saat terakhir dijalankan, atau tautan dari “runvitals access add”. Jika sebelumnya Anda sudah masuk, akses itu telah berakhir.
