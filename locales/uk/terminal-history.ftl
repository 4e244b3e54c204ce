terminal-history-none = У { $path } нічого не записано. Історія ведеться, доки працює runvitals serve.
terminal-history-unreadable = не вдається прочитати історію в { $path }
terminal-history-unwritten = Не вдалося записати історію, спробу буде повторено: { $error }
terminal-history-too-short = потрібен щонайменше один день, наприклад 90d
terminal-history-too-small = потрібно щонайменше 1mb, наприклад 100mb
