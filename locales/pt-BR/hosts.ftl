facet-starting = Iniciando

reason-wake-grace = O contêiner acabou de iniciar e ainda não liberou uma mensagem assumida antes.
reason-claim-live = O contêiner está processando uma mensagem.
reason-claim-stuck = Uma mensagem foi assumida { $ago }, sem sinal de vida desde então.
reason-silent-too-long = O contêiner não dá sinal de vida há mais de { $limit }.
reason-claim-orphaned = Uma mensagem continua assumida, mas não se sabe de nenhum contêiner em execução.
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
forecast-retry-next = A seguir, nova tentativa ({ $retry } de { $most }).
forecast-retry-in = Nova tentativa ({ $retry } de { $most }) em cerca de { $duration }.
forecast-give-up = Não restam tentativas, então a mensagem vai falhar.

advice-nanoclaw-stale = O host deve tentar processar a mensagem de novo sozinho. Se nada mudar em alguns minutos, verifique se o NanoClaw está rodando.
advice-nanoclaw-blocked = Procure a causa em logs/nanoclaw.error.log e envie a mensagem de novo. Não haverá nova tentativa automática.
advice-nanoclaw-queued = Uma mensagem está esperando há tempo demais. Verifique se o NanoClaw está rodando e consegue iniciar contêineres.
advice-nanoclaw-loop = Veja em logs/nanoclaw.error.log por que o contêiner fica parando.

nanoclaw-container = Contêiner
nanoclaw-container-running = Em execução
nanoclaw-container-stopped = Parado
nanoclaw-claim = Mensagem assumida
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
