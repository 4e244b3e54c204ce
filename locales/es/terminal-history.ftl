terminal-history-none = No se ha registrado nada en { $path }. El historial se guarda mientras runvitals serve está en marcha.
terminal-history-unreadable = no se puede leer el historial en { $path }
terminal-history-unwritten = No se pudo escribir el historial y se volverá a intentar: { $error }
terminal-history-too-short = debe ser un día o más, como 90d
terminal-history-too-small = debe ser 1mb o más, como 100mb
