warning-unreadable-rows =
    { $count ->
        [one] { $n } linha não pôde ser lida e ficou de fora.
       *[other] { $n } linhas não puderam ser lidas e ficaram de fora.
    }
warning-missing-rows-of = Sessões lidas: apenas { $listed } de { $total }. As obsoletas costumam ser antigas, então provavelmente estão entre as restantes.
warning-missing-rows = A fonte tem mais sessões do que as lidas. As obsoletas costumam ser antigas, então provavelmente estão entre as restantes.
warning-unreadable-records = Não foi possível ler tarefas, entregas ou aprovações, então problemas com elas podem passar despercebidos.
warning-unreadable-store = As sessões de um agente não puderam ser lidas e ficaram de fora.
warning-agents-unchecked = O gateway não listou os agentes, então podem faltar as sessões de algum deles.
warning-filtered-for-user = O gateway lista apenas as sessões que um usuário pode ver. Conecte-se com o token ou a senha compartilhados para ver todas.
warning-only-recent = Esta listagem deixa de fora as sessões mais antigas, entre as quais costumam estar as Obsoletas. Salve-a de novo sem --active.
warning-unimported-store = Este arquivo tem sessões que não estão no banco de dados do agente, e elas ficaram de fora. Execute openclaw doctor para importá-las.
warning-duplicate-keys =
    { $count ->
        [one] { $n } chave identifica uma sessão diferente em cada arquivo, e só a mais recente é exibida. Abra um arquivo por vez.
       *[other] { $n } chaves identificam uma sessão diferente em cada arquivo, e só as mais recentes são exibidas. Abra um arquivo por vez.
    }
warning-newer-schema = Este banco de dados vem de um OpenClaw mais recente do que o runvitals conhece, então as sessões podem ser lidas incorretamente. Atualize o runvitals.
warning-time-moved = Estes status foram calculados para um horário escolhido. Eles não mostram o que realmente aconteceu.
warning-not-yet-heard =
    { $count ->
        [one] { $n } sessão pode estar Obsoleta. Ela aparece como Em execução enquanto o runvitals verifica.
       *[other] { $n } sessões podem estar Obsoletas. Elas aparecem como Em execução enquanto o runvitals verifica.
    }
warning-was-down = A fonte estava fora do ar ou ainda carregando quando isto foi salvo, então pode haver linhas ausentes ou antigas.
warning-no-statuses = Estas linhas não trazem status, então nada pode ser verificado. Em vez delas, salve o resultado de sessions.list.
warning-no-events = O gateway não está enviando as mudanças, então esta página fica defasada.
warning-no-audit = O log de auditoria não pode ser lido ou ainda não está em dia, então uma execução “Sem resultado” pode aparecer como “Falhou”.
blind-spot-past-blocked = Este gateway não tem log de auditoria, então uma execução sem resultado aparece como “Falhou” se veio de um canal de chat ou terminou antes de o runvitals se conectar.
blind-spot-approvals = Sem acesso de administrador, não é possível ver aprovações e perguntas pendentes, então pode haver alguma aguardando.
blind-spot-live-runs = Os arquivos não mostram quais execuções estão ativas, então uma execução longa e saudável pode parecer Obsoleta.
blind-spot-blocked = Sem um log de auditoria para consultar, uma execução sem resultado pode aparecer como “Falhou”.
