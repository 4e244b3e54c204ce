terminal-history-none = В { $path } ничего не записано. История ведётся, пока работает runvitals serve.
terminal-history-unreadable = не удаётся прочитать историю в { $path }
terminal-history-unwritten = Не удалось записать историю, попытка будет повторена: { $error }
terminal-history-too-short = нужно не меньше одного дня, например 90d
terminal-history-too-small = нужно не меньше 1mb, например 100mb
