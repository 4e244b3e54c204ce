terminal-history-none = Nada foi registrado em { $path }. O histórico é gravado enquanto o runvitals serve está rodando.
terminal-history-unreadable = não é possível ler o histórico em { $path }
terminal-history-unwritten = Não foi possível gravar o histórico, e haverá nova tentativa: { $error }
terminal-history-too-short = deve ser um dia ou mais, como 90d
terminal-history-too-small = deve ser 1mb ou mais, como 100mb
