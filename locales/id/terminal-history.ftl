terminal-history-none = Belum ada yang tercatat di { $path }. Riwayat dicatat selama runvitals serve berjalan.
terminal-history-unreadable = tidak dapat membaca riwayat di { $path }
terminal-history-unwritten = Riwayat tidak dapat ditulis, dan akan dicoba lagi: { $error }
terminal-history-too-short = harus minimal satu hari, misalnya 90d
terminal-history-too-small = harus minimal 1mb, misalnya 100mb
