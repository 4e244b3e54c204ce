terminal-history-none = Rien n’a été enregistré dans { $path }. L’historique est tenu tant que runvitals serve est en marche.
terminal-history-unreadable = impossible de lire l’historique dans { $path }
terminal-history-unwritten = L’historique n’a pas pu être écrit, une nouvelle tentative suivra : { $error }
terminal-history-too-short = la valeur doit être d’au moins un jour, par exemple 90d
terminal-history-too-small = la valeur doit être d’au moins 1mb, par exemple 100mb
