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
