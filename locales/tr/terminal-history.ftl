terminal-history-none = { $path } içine hiçbir şey kaydedilmemiş. Geçmiş, runvitals serve çalışırken tutulur.
terminal-history-unreadable = { $path } içindeki geçmiş okunamıyor
terminal-history-unwritten = Geçmiş yazılamadı, yeniden denenecek: { $error }
terminal-history-too-short = en az bir gün olmalı, örneğin 90d
terminal-history-too-small = en az 1mb olmalı, örneğin 100mb
