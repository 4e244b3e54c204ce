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
starting-fix = Anda cukup menunggu.

token-missing-title = Gateway memerlukan token
token-rejected-title = Gateway menolak token
password-missing-title = Gateway memerlukan kata sandi
password-rejected-title = Gateway menolak kata sandi
device-token-rejected-title = Gateway tidak lagi menerima token perangkat ini
device-token-rejected-fix =
    { $place ->
        [page] Token itu sudah dicabut atau diganti. Masukkan token atau kata sandi gateway untuk masuk lagi.
       *[server] Token itu sudah dicabut atau diganti. Isi OPENCLAW_GATEWAY_TOKEN atau OPENCLAW_GATEWAY_PASSWORD, lalu jalankan lagi runvitals.
    }
rate-limited-title = Gateway menolak upaya masuk karena terlalu sering gagal
rate-limited-fix = Periksa token atau kata sandi, lalu tunggu beberapa menit hingga penguncian berakhir.

pairing-required-title = Perangkat ini perlu dipasangkan
pairing-required-fix = Setujui perangkat ini di mesin gateway. Percobaan berikutnya akan berhasil.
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
server-gone-fix = Program yang melayani halaman ini berhenti, atau jaringan terputus. Jalankan lagi, lalu buka tautan yang ditampilkannya:
link-expired-title = Halaman ini memerlukan tautan yang ditampilkan runvitals
link-expired-fix = Setiap kali dijalankan, ada tautan baru yang diakhiri #token=… Buka yang terbaru dari terminal.
