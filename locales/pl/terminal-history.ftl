terminal-history-none = W { $path } niczego nie zapisano. Historia jest prowadzona, gdy działa runvitals serve.
terminal-history-unreadable = nie można odczytać historii w { $path }
terminal-history-unwritten = Nie udało się zapisać historii, próba zostanie ponowiona: { $error }
terminal-history-too-short = musi to być co najmniej jeden dzień, np. 90d
terminal-history-too-small = musi to być co najmniej 1mb, np. 100mb
