terminal-ago = há { $duration }
terminal-second = { $n } s
terminal-minute = { $n } min
terminal-hour = { $n } h
terminal-day =
    { $count ->
        [one] { $n } dia
       *[other] { $n } dias
    }
terminal-probable = { $status } (provavelmente)
terminal-connected = Conectado. Sessões: { $n }.
column-label = Rótulo

check-none-found = Nada foi encontrado
check-outdated = A listagem é mais antiga que a tolerância, então alguma execução pode ter ficado Obsoleta desde então.
