terminal-history-none = In { $path } non è stato registrato nulla. La cronologia viene registrata mentre runvitals serve è attivo.
terminal-history-unreadable = impossibile leggere la cronologia in { $path }
terminal-history-unwritten = Non è stato possibile scrivere la cronologia, seguirà un nuovo tentativo: { $error }
terminal-history-too-short = deve essere almeno un giorno, ad esempio 90d
terminal-history-too-small = deve essere almeno 1mb, ad esempio 100mb
