### Brazilian Portuguese. Model-translated, and not reviewed by a native speaker.
### Stale = Obsoleta, Blocked = Sem resultado, Waiting = Aguardando você, Failed = Falhou,
### session = sessão, run = execução, gateway = gateway, grace = tolerância,
### archive = arquivo morto (verb: arquivar), since "arquivo" alone is any file.

facet-stale = Obsoleta
facet-blocked = Sem resultado
facet-unknown = Desconhecido
facet-running = Em execução
facet-queued = Na fila
facet-failed = Falhou
facet-timeout = Tempo esgotado
facet-killed = Abortada
facet-done = Concluída
facet-idle = Ociosa
facet-waiting = Aguardando você
facet-unverified = Não confirmada
facet-silent = Silenciosa
facet-recovering = Em recuperação
facet-live = Execução ativa
facet-clock-skew = Relógio errado
confidence-probable = provavelmente

reason-live-run = O gateway informa uma execução ativa.
reason-live-events = A execução está enviando eventos.
reason-live-request = A execução pediu algo, e a solicitação continua em aberto.
reason-unfinished-run = O gateway não lista nenhuma execução ativa, mas uma começou depois que ele foi iniciado, e o log de auditoria não mostra o fim dela.
reason-live-subagent = Um subagente está trabalhando para ela.
reason-external-runtime = Uma sessão ACP pode rodar em outro processo, por isso nunca é considerada Obsoleta.
reason-within-grace = Sem execução ativa no momento, mas dentro da tolerância de { $limit }.
reason-stale-proven = Consta como em execução, mas o gateway confirma que nada está rodando. Última atividade: { $ago }.
reason-stale-unproven = Consta como em execução, mas nenhuma execução ativa foi detectada. Última atividade: { $ago }.
reason-stale-watched = Consta como em execução, mas está sem execução ativa há mais de { $limit }.
reason-stale-undated = Consta como em execução, mas nenhuma execução ativa foi detectada.
reason-blocked-by-event = A última execução terminou sem resultado aproveitável.
reason-blocked-by-audit = O log de auditoria mostra que a última execução terminou sem resultado aproveitável.
reason-blocked-by-error-text = O erro é o que o OpenClaw emite quando uma execução termina sem resultado aproveitável.
reason-stored-stale = A própria fonte informa que ela está obsoleta.
reason-stored-blocked = A fonte informa que a última execução terminou sem resultado aproveitável.
reason-stored-unknown = A fonte informa “{ $word }”, que esta versão do runvitals não reconhece.
reason-stored-queued = A execução está esperando a vez.
reason-stored-failed = A última execução falhou.
reason-stored-interrupted = A última execução foi interrompida.
reason-stored-timeout = A última execução atingiu o tempo limite.
reason-stored-killed = A última execução foi encerrada antes de terminar.
reason-stored-done = A última execução foi concluída.
reason-stored-idle = Nenhuma execução registrada.

doubt-idleness-unproven = Esta fonte não consegue comprovar que uma sessão está ociosa.
doubt-no-time = A linha da sessão não tem horário.
doubt-end-recorded = A execução registrou um término, então pode estar pausada à espera de um subagente.

waiting-for-approval = Um comando aguarda aprovação.
waiting-for-question = Uma pergunta aguarda resposta.
waiting-for-goal = O objetivo não pode avançar sem uma pessoa.
waiting-for-attention = O agente pediu atenção.
waiting-for-observer = Segundo o observador do gateway, ela aguarda uma pessoa.
waiting-for-stuck = Segundo o observador do gateway, ela está travada.
flag-unverified-external = Não mostra atividade há mais de { $limit }.
flag-unverified-run = Essa execução começou há mais de { $limit }.
flag-unverified-subagent = Porém, todos os subagentes que ela lista já terminaram.
flag-silent = A execução não envia eventos há mais de { $limit }.
flag-recovering = Está na fila de recuperação após a reinicialização.
flag-live = Mesmo assim, há uma execução ativa.
flag-clock-skew = Os horários dela estão no futuro, então algum relógio está errado.

advice-stale = Isso não significa necessariamente pane ou trabalho perdido. Enviar uma mensagem limpa o status; redefinir também, mas recomeça a conversa do zero. Abortar não resolve.
advice-waiting = Atenda ao pedido aqui ou no OpenClaw.
advice-unverified = Verifique se o outro processo ou o subagente ainda está trabalhando.
advice-hidden-run = Leia as últimas mensagens para ver se ela ainda está trabalhando. Se estiver travada, reinicie o gateway: “Abortar” não alcança esta execução.
advice-silent = Uma chamada de ferramenta demorada pode causar esse silêncio. Se a execução estiver travada, aborte-a.
