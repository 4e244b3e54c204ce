not-running = runvitals berhenti. Muat ulang halaman untuk mencoba lagi.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Tutup
cancel = Batal
tabs-label = Tampilan
tab-overview = Ringkasan
tab-sessions = Sesi
tab-jobs = Tugas
tab-storage = Penyimpanan

link-connecting = Menghubungkan
link-loading = Memuat
link-live = Langsung
link-old = Tidak diperbarui
link-down = Terputus
link-on-disk = Di disk
link-saved = File tersimpan
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Diperbarui { $ago }
source-sign-out = Keluar

notice-demo-title = Demo: sesi-sesi ini fiktif
notice-demo = Untuk melihat sesi Anda sendiri, jalankan runvitals di tempat OpenClaw terpasang, atau berikan alamat gateway Anda:
notice-saved = Ini daftar tersimpan yang dibuat { $ago }. Isinya menunjukkan keadaan saat itu.
notice-saved-undated = File ini tidak mencantumkan kapan dibuat, jadi dinilai seolah-olah masih baru. Jika sudah lama, eksekusi yang saat itu sehat bisa tampak Menggantung.
notice-fallback = Gateway sedang mati, jadi sesi-sesi ini dibaca dari direktori datanya, { $name }.
notice-frozen = Penilaian ini dibekukan sejak pembaruan terakhir, { $ago }.
notice-retry = Mencoba lagi dalam { $duration }.
notice-retrying = Sedang mencoba lagi.
opening-code-used = Tautan sekali pakai untuk membuka browser sudah digunakan. Jika bukan oleh Anda, orang lain di mesin ini mungkin memiliki akses: mulai ulang runvitals dengan --no-open.
copy = Salin
copied = Disalin

outlook-set-aside = { $n } temuan sudah dilihat atau ditunda
outlook-all-clear = Semua aman
outlook-nothing-found-then = Tidak ada yang perlu perhatian di file ini
outlook-cannot-tell = Tidak dapat dipastikan apakah semua aman
outlook-loading = Membaca sesi…
coverage-whole = Semua sesi ({ $n }) sudah diperiksa.
coverage-partial = { $n } sesi diperiksa. Mungkin masih ada yang lain.
coverage-unknown = { $n } sesi memiliki status yang tidak dikenali runvitals.
coverage-empty = Sumber tidak memiliki sesi.

findings-label = Temuan
findings-show = Tampilkan temuan
finding-open = Buka sesi
finding-copy = Salin perintah
finding-similar = { $n } sesi mengalami masalah ini
finding-follow = { $n } temuan disebabkan oleh hal ini
show-more = Tampilkan lainnya ({ $n })

running-title = Sedang berjalan
running-tool = Menggunakan { $tool }

jobs-none = Tidak ada tugas terjadwal.
jobs-unknown = Tugas tidak dapat dibaca dari sumber ini.
job-name = Tugas
job-last-run = Eksekusi terakhir
job-next-run = Eksekusi berikutnya
job-outcome-ok = Berhasil
job-outcome-error = Gagal
job-outcome-skipped = Dilewati
job-outcome-none = Belum ada
job-due-in = { $duration } lagi
job-was-due = Seharusnya { $ago }
job-off = Dinonaktifkan
job-unscheduled = Tidak dijadwalkan

empty-hint = Sesi muncul di sini begitu ada agen yang berjalan.

chart-title = Eksekusi terakhir tiap sesi, dalam rentang { $span }
chart-bar = Mulai { $time }. Selesai: { $done }. Tidak selesai: { $unfinished }. Buntu: { $blocked }.
chart-unfinished = Tidak selesai

settings = Pengaturan
settings-language = Bahasa
settings-language-auto = Ikuti browser
settings-language-failed = Bahasa itu tidak dapat dimuat, jadi konsol ditampilkan dalam bahasa Inggris.
settings-theme = Tema
settings-theme-auto = Ikuti sistem
settings-theme-light = Terang
settings-theme-dark = Gelap
settings-utc = Tampilkan waktu dalam UTC
settings-notify = Beri tahu saya jika ada temuan baru
settings-notify-denied = Browser tidak mengizinkan notifikasi dari halaman ini.
notification-title = { $status }: { $name }

keys-title = Pintasan keyboard
keys-search = Cari
keys-move = Baris berikutnya atau sebelumnya
keys-ends = Baris pertama atau terakhir
keys-open = Buka detail atau bentangkan grup
keys-check = Pilih baris
keys-close = Tutup detail atau batalkan pilihan
keys-help = Tampilkan daftar ini

connect-title = Hubungkan ke gateway OpenClaw Anda
connect-intro = Halaman ini terhubung langsung ke gateway. Hanya akses baca yang diminta, kecuali Anda mengizinkan tindakan.
connect-url = Alamat gateway
connect-secret = Token atau kata sandi
connect-secret-help = Hanya dikirim ke gateway ini dan tidak disimpan. Paling banyak, browser ini menyimpan token perangkat hanya-baca.
connect-grace = Masa tenggang (detik)
connect-grace-help = Berapa lama sesi yang berjalan boleh tanpa eksekusi aktif sebelum dianggap Menggantung.
connect-actions = Izinkan tindakan
connect-actions-help = Meminta akses admin untuk melihat permintaan persetujuan dan menindak sesi. Berlaku sampai halaman dimuat ulang.
connect-submit = Hubungkan
connect-url-malformed = Itu bukan alamat gateway. Bentuknya harus seperti ws://127.0.0.1:18789.
connect-url-has-credentials = Hapus nama pengguna dan kata sandi dari alamat, lalu masukkan token atau kata sandi di bawah.
connect-url-exposed = Token atau kata sandi akan terkirim lewat internet tanpa enkripsi. Gunakan wss:// atau alamat privat gateway.
