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
confirm-send-effect = A mensagem inicia uma execução, que usa o modelo e pode usar ferramentas. Ela é enviada como texto, nunca como comando.
confirm-send-label = Mensagem
confirm-abort-title =
    { $count ->
        [one] Abortar { $n } execução?
       *[other] Abortar { $n } execuções?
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
confirm-delete-title =
    { $count ->
        [one] Excluir { $n } sessão?
       *[other] Excluir { $n } sessões?
    }
confirm-delete-effect = A sessão e suas configurações serão perdidas, e a conversa ficará apenas como arquivo morto. Não é possível desfazer.
confirm-recheck = Cada sessão é relida logo antes da ação e ignorada se tiver mudado.
confirm-unproven = A fonte não consegue comprovar que nada está rodando aqui, então uma execução saudável pode ser interrompida.
confirm-left-out =
    { $count ->
        [one] { $n } sessão selecionada ficou de fora: a ação não se aplica a ela ou o lote está cheio.
       *[other] { $n } sessões selecionadas ficaram de fora: a ação não se aplica a elas ou o lote está cheio.
    }
batch-progress = { $done } de { $total }
batch-stop = Parar

ending-done = Concluído
ending-came-alive = Ignorada: uma execução começou nesse meio-tempo.
ending-replaced = Ignorada: a sessão foi substituída nesse meio-tempo.
ending-gone = Ignorada: não existe mais.
ending-run-ended = Ignorada: essa execução já terminou.
ending-not-allowed = Recusada: este console não tem permissão para isso.
ending-refused = O gateway recusou.
ending-not-sent = Não foi enviada, então nada mudou.
ending-unanswered = Não houve resposta, então a ação pode ter ocorrido ou não. Ela não será reenviada.

requests-title = Aguardando você
request-command = Executar este comando?
request-directory = Diretório:
request-question = O agente tem uma pergunta
request-time-left = Tempo restante: { $duration }
request-expired = O prazo acabou
request-own-answer = Sua própria resposta
request-secret = A pergunta pede um dado sigiloso, então responda no OpenClaw.
request-incomplete = Responda a todas as perguntas primeiro.
