terminal-ago = { $duration } yang lalu
terminal-second = { $n } dtk
terminal-minute = { $n } mnt
terminal-hour = { $n } jam
terminal-day = { $n } hari
terminal-probable = { $status } (kemungkinan)
terminal-connected = Terhubung. Jumlah sesi: { $n }.
column-label = Label

check-none-found = Tidak ada temuan
check-outdated = Usia daftar ini melebihi masa tenggang, jadi mungkin ada eksekusi yang kini sudah Menggantung.
terminal-hidden = Filter Anda menyembunyikan { $n } temuan.
terminal-next = Langkah berikutnya: { $step }
terminal-more = Ada { $n } lagi yang serupa, yang dapat dilihat dengan --json.
check-matches = { $n } hal cocok dengan --fail-on
