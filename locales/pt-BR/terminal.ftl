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
terminal-hidden =
    { $count ->
        [one] Seus filtros ocultam { $n } alerta.
       *[other] Seus filtros ocultam { $n } alertas.
    }
terminal-next = Próximo passo: { $step }
terminal-more =
    { $count ->
        [one] E mais { $n } semelhante, que --json lista.
       *[other] E mais { $n } semelhantes, que --json lista.
    }
check-matches =
    { $count ->
        [one] { $n } item corresponde a --fail-on
       *[other] { $n } itens correspondem a --fail-on
    }
terminal-reading = Lendo sessões de { $name }
terminal-listening = Acompanhando uma execução que chamou a mesma ferramenta muitas vezes
terminal-awaiting-audit = Aguardando o registro de auditoria de uma execução que acabou de falhar
