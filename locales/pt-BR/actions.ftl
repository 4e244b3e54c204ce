action-messages = Carregar mensagens
action-send = Enviar mensagem
action-abort = Abortar
action-reset = Redefinir
action-archive = Arquivar
action-delete = Excluir
action-approve = Aprovar uma vez
action-deny = Negar
action-answer = Responder
confirm-send-title =
    { $count ->
        [one] Enviar mensagem para { $n } sessão
       *[other] Enviar mensagem para { $n } sessões
    }
confirm-send-effect = O agente responde e pode usar as ferramentas dele. Uma mensagem como /reset é enviada como texto, nunca como comando.
confirm-send-label = Mensagem
confirm-abort-title =
    { $count ->
        [one] Abortar { $n } execução?
       *[other] Abortar { $n } execuções?
    }
confirm-abort-loses = A resposta inacabada será perdida, e talvez também as mensagens em espera. O que o agente já fez não será desfeito.
confirm-recover-title =
    { $count ->
        [one] Recuperar { $n } sessão?
       *[other] Recuperar { $n } sessões?
    }
confirm-reset-title =
    { $count ->
        [one] Redefinir { $n } sessão?
       *[other] Redefinir { $n } sessões?
    }
confirm-reset-effect = O agente perde toda a conversa até aqui e recomeça do zero. Não é possível desfazer.
confirm-archive-title =
    { $count ->
        [one] Arquivar { $n } sessão?
       *[other] Arquivar { $n } sessões?
    }
confirm-archive-stops = Uma sessão arquivada não aceita novos trabalhos, e o runvitals deixa de monitorá-la. O OpenClaw pode restaurar a conversa dela.
confirm-delete-title =
    { $count ->
        [one] Excluir { $n } sessão?
       *[other] Excluir { $n } sessões?
    }
confirm-delete-effect = A sessão e suas configurações serão perdidas, e a conversa ficará apenas como arquivo morto. Não é possível desfazer.
confirm-recheck = Uma sessão que tenha mudado nesse meio-tempo é ignorada.
confirm-unproven = Algo ainda pode estar rodando aqui, e esta ação pode interrompê-lo.
confirm-left-out =
    { $count ->
        [one] { $n } sessão selecionada ficou de fora: a ação não se aplica a ela ou há sessões demais selecionadas.
       *[other] { $n } sessões selecionadas ficaram de fora: a ação não se aplica a elas ou há sessões demais selecionadas.
    }
confirm-checking = Verificando o que mais seria afetado…
confirm-tick-to-include =
    { $count ->
        [one] { $n } sessão tem uma tarefa ou uma worktree. Ela fica de fora, a menos que você a marque abaixo.
       *[other] { $n } sessões têm uma tarefa ou uma worktree. Cada uma fica de fora, a menos que você a marque abaixo.
    }
loss-disables-jobs = Interrompe as tarefas agendadas dela. Restaurar a sessão pode não reativá-las.
loss-removes-worktree = Remove a worktree do git dela.
batch-progress = { $done } de { $total }
batch-stop = Parar
total-send =
    { $count ->
        [one] { $n } enviada
       *[other] { $n } enviadas
    }
total-abort =
    { $count ->
        [one] { $n } abortada
       *[other] { $n } abortadas
    }
total-recover =
    { $count ->
        [one] { $n } recuperada
       *[other] { $n } recuperadas
    }
total-reset =
    { $count ->
        [one] { $n } redefinida
       *[other] { $n } redefinidas
    }
total-archive =
    { $count ->
        [one] { $n } arquivada
       *[other] { $n } arquivadas
    }
total-delete =
    { $count ->
        [one] { $n } excluída
       *[other] { $n } excluídas
    }
total-refused =
    { $count ->
        [one] { $n } recusada
       *[other] { $n } recusadas
    }
total-unanswered = { $n } sem resposta
total-skipped =
    { $count ->
        [one] { $n } ignorada
       *[other] { $n } ignoradas
    }
total-not-sent =
    { $count ->
        [one] { $n } não enviada
       *[other] { $n } não enviadas
    }
total-list = { $first }, { $next }
ending-done = Concluído
ending-came-alive = Ignorada: uma execução começou nesse meio-tempo.
ending-replaced = Ignorada: a sessão foi redefinida ou substituída nesse meio-tempo.
ending-gone = Ignorada: não existe mais.
ending-run-ended = Ignorada: essa execução já terminou.
ending-already-running = Ignorada: a tarefa já está em execução.
ending-not-needed = Ignorada: o problema já foi corrigido.
ending-unsuitable = Ignorada: a tarefa mudou nesse meio-tempo.
ending-did-not-start = O gateway não iniciou nada.
ending-not-resumed = A sessão foi recuperada, mas o trabalho dela não foi retomado.
ending-would-disable-jobs = Ignorada: isso interromperia uma tarefa agendada.
ending-would-remove-worktree = Ignorada: isso removeria uma worktree do git.
ending-unavailable = O gateway não consegue mostrar estas mensagens agora.
ending-not-allowed = Recusada: este console não tem permissão para isso.
ending-refused = O gateway recusou.
ending-not-sent = Não foi enviada, então nada mudou.
ending-unanswered = O gateway não respondeu. Confira se a ação funcionou antes de tentar de novo.
requests-title = Aguardando você
request-command = Executar este comando?
request-directory = Diretório:
request-host = Roda em:
request-node = Roda no nó:
request-approval = Aprovar isto?
request-question = O agente tem uma pergunta
request-time-left = Tempo restante: { $duration }
request-expired = O prazo acabou
request-own-answer = Sua própria resposta
request-secret = A pergunta pede um dado sigiloso, então responda no OpenClaw.
request-incomplete = Responda a todas as perguntas primeiro.
