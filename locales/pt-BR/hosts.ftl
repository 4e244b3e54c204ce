facet-starting = Iniciando
reason-wake-grace = O contêiner acabou de iniciar e ainda não retomou a mensagem inacabada.
reason-claim-live = O contêiner está processando uma mensagem.
reason-claim-stuck = O contêiner assumiu uma mensagem { $ago } e não dá sinal de vida desde então.
reason-silent-too-long = O contêiner não dá sinal de vida há mais de { $limit }.
reason-claim-orphaned = Uma mensagem consta como em andamento, mas não se sabe de nenhum contêiner em execução.
reason-in-tool = O contêiner está em uma chamada de ferramenta que começou { $ago }.
reason-tool-overdue = Uma chamada de ferramenta começou { $ago } e ultrapassou o limite de { $limit }.
reason-later-turn = O contêiner assumiu uma mensagem { $ago } e parece estar trabalhando nela.
reason-turn-hung = O contêiner assumiu uma mensagem { $ago }, e o modelo não respondeu desde então.
reason-turn-lost = O contêiner parou no meio de um turno, então essa mensagem provavelmente se perdeu.
reason-retry-pending = Uma mensagem aguarda nova tentativa.
reason-turn-error = O último turno terminou com um erro em vez de uma resposta.
reason-delivery-failed = O host desistiu de enviar uma resposta ao chat.
reason-reply-unsent = Há uma resposta pronta, mas o host não a enviou.
reason-task-ended = Uma tarefa recorrente falhou e não tem próxima execução.
reason-message-failed = A mensagem mais recente falhou.
reason-stopped-unanswered = O contêiner assumiu uma mensagem { $ago } e parou sem enviar nada.
flag-unverified-turn = Pode ter havido uma interrupção, ou talvez não houvesse nada a dizer.
reason-due = Uma mensagem aguarda processamento.
reason-retries-exhausted = A mensagem mais recente falhou em todas as tentativas.
reason-nothing-due = Nenhuma mensagem a processar agora.
reason-closed = A sessão está fechada.
reason-unreadable = Não foi possível ler os bancos de dados da sessão.
nanoclaw-host-stopped = O host do NanoClaw não está rodando.
nanoclaw-loop =
    { $count ->
        [one] Em loop de reinicialização: o contêiner parou { $n } vez na mesma mensagem.
       *[other] Em loop de reinicialização: o contêiner parou { $n } vezes na mesma mensagem.
    }
forecast-stop-in = Sem sinal de vida, o host vai parar o contêiner em cerca de { $duration }.
forecast-stop-now = O host deve parar o contêiner em até um minuto.
forecast-wake = O host deve iniciar um contêiner em até um minuto.
forecast-stop-overdue = O host deveria ter parado o contêiner { $ago }, mas não o fez. Verifique se o NanoClaw está rodando.
forecast-wake-overdue = O host deveria ter iniciado um contêiner { $ago }, mas nenhum está trabalhando. O host não está rodando, ou os contêineres não conseguem iniciar.
forecast-retry-next = A seguir, nova tentativa ({ $retry } de { $most }).
forecast-retry-in = Nova tentativa ({ $retry } de { $most }) em cerca de { $duration }.
forecast-give-up = Não restam tentativas, então a mensagem vai falhar.
advice-nanoclaw-stale = O host deve tentar processar a mensagem de novo sozinho. Se nada mudar em alguns minutos, verifique se o NanoClaw está rodando.
advice-nanoclaw-blocked = Procure a causa em logs/nanoclaw.error.log e envie a mensagem de novo. Não haverá nova tentativa automática.
advice-nanoclaw-queued = Uma mensagem está esperando há tempo demais. Verifique se o NanoClaw está rodando e consegue iniciar contêineres.
advice-nanoclaw-host = Inicie o NanoClaw. Até lá, nenhuma mensagem é recebida, reprocessada ou enviada.
advice-nanoclaw-hung = Pare o contêiner e envie a mensagem de novo. Não haverá nova tentativa automática, e as mensagens enviadas nesse meio-tempo também se perdem.
advice-nanoclaw-turn-lost = Envie a mensagem de novo, pois não haverá nova tentativa automática. Veja em logs/nanoclaw.error.log por que o contêiner parou.
advice-nanoclaw-turn-error = Leia o erro no chat e corrija a causa, como a chave do provedor. Depois, envie a mensagem de novo.
advice-nanoclaw-delivery-failed = Veja em logs/nanoclaw.error.log por que o canal recusou a resposta. Depois, peça-a de novo, pois ela não será reenviada.
advice-nanoclaw-unsent = Verifique se o NanoClaw está rodando e, se estiver, reinicie-o. Ele envia as respostas pendentes assim que inicia.
advice-nanoclaw-task-ended = Procure a causa em logs/nanoclaw.error.log e peça ao agente que agende a tarefa de novo.
advice-nanoclaw-silent = Verifique se o provedor responde. Se não responder, pare o contêiner, e o host tentará processar a mensagem de novo.
advice-nanoclaw-unverified = Veja o chat. Se a última mensagem precisava de resposta, envie-a de novo.
advice-nanoclaw-question = Responda à pergunta no chat antes que o prazo acabe.
advice-nanoclaw-approval = Aprove ou rejeite a solicitação no chat para o qual o NanoClaw a enviou.
advice-nanoclaw-loop = Veja em logs/nanoclaw.error.log por que o contêiner fica parando.
nanoclaw-container = Contêiner
nanoclaw-container-running = Em execução
nanoclaw-container-stopped = Parado
nanoclaw-claim = Mensagem assumida
nanoclaw-turn = Início do turno ou da chamada de ferramenta
nanoclaw-heartbeat = Último sinal de vida
nanoclaw-heartbeat-none = Nenhum
nanoclaw-tool = Ferramenta atual
nanoclaw-retries = Novas tentativas
nanoclaw-retries-used = { $retry } de { $most }
nanoclaw-verdict = Avaliação do host
nanoclaw-verdict-ok = Saudável
nanoclaw-verdict-claim-stuck = Travada em uma mensagem
nanoclaw-verdict-silent-too-long = Silenciosa há tempo demais
warning-unreadable-sessions =
    { $count ->
        [one] Os bancos de dados de { $n } sessão estão ocupados, ausentes ou danificados.
       *[other] Os bancos de dados de { $n } sessões estão ocupados, ausentes ou danificados.
    }
blind-spot-host = Esta versão do NanoClaw não registra se o host está rodando.
column-source = Fonte
source-about = { $name }: { $text }
source-secret-fix = Defina o token ou a senha desta fonte no arquivo passado em --config e reinicie o runvitals.
source-certificate-fix = Se for autoassinado, defina o tlsFingerprint desta fonte no arquivo passado em --config. Na máquina do gateway, este comando mostra o valor:
