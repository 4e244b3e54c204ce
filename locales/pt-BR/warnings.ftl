warning-unreadable-rows =
    { $count ->
        [one] { $n } linha não pôde ser lida e ficou de fora.
       *[other] { $n } linhas não puderam ser lidas e ficaram de fora.
    }
warning-missing-rows-of = Sessões lidas: apenas { $listed } de { $total }. As órfãs são antigas, então provavelmente estão entre as restantes.
warning-missing-rows = A fonte tem mais sessões do que as lidas. As órfãs são antigas, então provavelmente estão entre as restantes.
warning-unreadable-store = As sessões de um agente não puderam ser lidas e ficaram de fora.
warning-was-down = A fonte estava fora do ar ou ainda carregando quando isto foi salvo, então pode haver linhas ausentes ou antigas.
warning-no-statuses = Estas linhas não trazem status, então nada pode ser avaliado. Em vez delas, salve o resultado de sessions.list.
warning-no-events = O gateway não está enviando as mudanças, então esta página fica defasada.
warning-no-audit = O log de auditoria não pode ser lido ou ainda não está em dia, então uma execução “Sem resultado” pode aparecer como “Falhou”.
blind-spot-past-blocked = Este gateway não tem log de auditoria, então uma execução sem resultado aparece como “Falhou” se veio de um canal de chat ou terminou antes de o runvitals se conectar.
blind-spot-approvals = Sem acesso de administrador, não é possível ver aprovações e perguntas pendentes, então pode haver alguma aguardando.
blind-spot-live-runs = Os arquivos não mostram quais execuções estão ativas, então uma execução longa e saudável pode parecer Obsoleta.
blind-spot-blocked = Sem um log de auditoria para consultar, uma execução sem resultado pode aparecer como “Falhou”.
