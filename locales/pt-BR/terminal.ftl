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
terminal-hidden-findings =
    { $count ->
        [one] Seus filtros ocultam { $n } sessão que precisa de atenção.
       *[other] Seus filtros ocultam { $n } sessões que precisam de atenção.
    }
column-label = Rótulo

check-none-found = Nada foi encontrado
check-outdated = A listagem é mais antiga que a tolerância, então alguma execução pode ter ficado Obsoleta desde então.
