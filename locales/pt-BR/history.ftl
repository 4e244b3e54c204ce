database-damaged = Um banco de dados do runvitals foi danificado, e alguns registros podem ter se perdido. O arquivo danificado foi guardado como { $path }. Mova-o ou exclua-o para tirar este aviso.
database-disk-full = O disco está cheio, então o runvitals não consegue gravar { $path }. Libere espaço.
database-newer-version = { $path } foi gravado por um runvitals mais recente e fica como está. Atualize o runvitals.
database-unusable = O runvitals não consegue gravar { $path }.
database-in-memory = O monitoramento e as notificações continuam. O que for registrado nesse meio-tempo será perdido se o runvitals parar antes de isto ser corrigido.
tab-history = Histórico
history-off = Nada é registrado para a demo nem para um arquivo salvo.
history-unavailable = Não foi possível carregar o histórico, então os dados exibidos podem ser antigos. Tentando de novo.
history-span = Período
history-chart = Execuções, por resultado
history-now = Agora
chart-gap = Podem faltar execuções
history-begins = O registro só está completo a partir de { $time }.
history-failing-jobs = Tarefas que mais falham
history-failing-sessions = Sessões que mais falham
history-failures =
    { $count ->
        [0] { $n } falhas
        [one] { $n } falha
       *[other] { $n } falhas
    }
history-events = O que aconteceu
history-new = Desde sua última visita, { $ago }
history-earlier = Antes
history-nothing = Não há registro de falha, alerta ou lacuna.
history-more = Mostrar mais
history-rest = Há mais. O comando runvitals history --json lista tudo.
history-open = Ainda em aberto.
history-resolved = Resolvido após { $duration }.
history-acknowledged = Reconhecido por { $name }.
history-action = { $target }, por { $name }
history-prune = Remover arquivos mortos
gap = Lacuna
gap-down = Não foi possível ler a fonte por { $duration }
gap-down-still = Não é possível ler a fonte há { $duration }
gap-stopped = O runvitals ficou parado por { $duration }
gap-stopped-still = O runvitals não monitora há { $duration }
gap-interrupted = O runvitals ou a máquina dele ficou fora do ar por { $duration }
gap-filled = As execuções deste período foram preenchidas com os logs do gateway. Podem faltar alertas.
gap-unfilled = Podem faltar execuções e alertas deste período.
mark-help-shared = Vale para todos que usam este console, até a próxima execução da sessão.
mark-refused = Não foi possível salvar a alteração, então ela foi desfeita.
