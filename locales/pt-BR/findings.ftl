### finding = alerta, job = tarefa, channel = canal, provider = provedor, mute = silenciar, turn = turno.

outlook-findings =
    { $count ->
        [one] { $n } item precisa de atenção
       *[other] { $n } itens precisam de atenção
    }
findings-muted =
    { $count ->
        [one] { $n } alerta está silenciado pela configuração.
       *[other] { $n } alertas estão silenciados pela configuração.
    }
finding-affects = Afeta: { $list }
finding-sessions =
    { $count ->
        [one] { $n } sessão
       *[other] { $n } sessões
    }
finding-jobs =
    { $count ->
        [one] { $n } tarefa
       *[other] { $n } tarefas
    }
finding-since = Começou { $ago }
checks-done = Itens verificados: { $list }.
checks-failed = Não foi possível verificar por completo: { $list }.
checks-not-offered = Esta fonte não mostra: { $list }.
check-name-sessions = sessões
check-name-jobs = tarefas
check-name-channels = canais
check-name-deliveries = entregas
check-name-agents = agentes
check-name-approvals = aprovações
list-separator = { ", " }
kind-refusing = Recusando
kind-looping = Em loop
kind-overrun = Longa demais
kind-undelivered = Não entregue
kind-job-failing = Tarefa falhando
kind-job-stuck = Tarefa travada
kind-job-overdue = Tarefa atrasada
kind-job-disabled = Tarefa desativada
kind-channel-down = Canal fora do ar
kind-provider-failing = Provedor falhando
kind-agent-degraded = Agente fora do ar
finding-title-stale = { $name } consta como em execução, mas nada está rodando
finding-title-blocked = { $name } não deu uma resposta aproveitável
finding-title-failed = { $name } falhou
finding-title-refusing = { $name } recusa todas as mensagens
finding-title-waiting = { $name } está aguardando você
finding-title-request = Uma solicitação está aguardando você
finding-title-unverified = { $name } pode ter parado
finding-title-silent = { $name } não está avançando
finding-title-looping = { $name } travou em um loop
finding-title-overrun = { $name } está em execução há tempo demais
finding-title-queued = { $name } tem uma mensagem que não está sendo atendida
finding-title-undelivered = Uma resposta de { $name } não foi entregue
finding-title-lost-replies =
    { $count ->
        [one] { $n } resposta não foi entregue
       *[other] { $n } respostas não foram entregues
    }
finding-title-job-failing = A tarefa { $name } está falhando
finding-title-job-stuck = A tarefa { $name } está travada
finding-title-job-overdue = A tarefa { $name } não começou
finding-title-job-disabled = O gateway desativou a tarefa { $name }
finding-title-channel-down = O canal { $name } está fora do ar
finding-title-provider-auth = { $name } rejeitou a chave de API
finding-title-provider-billing = { $name } informa um problema de pagamento
finding-title-provider-rate-limit = A cota em { $name } se esgotou
finding-title-agent-degraded = O agente { $name } está fora de serviço
cause-auth = O provedor rejeitou a chave.
cause-billing = O provedor informou um problema de pagamento.
cause-rate-limit = A cota ou o limite de requisições do provedor foi atingido.
cause-context-overflow = A conversa não cabe mais no modelo.
cause-timeout = O tempo se esgotou.
cause-restart = Uma reinicialização do gateway interrompeu a execução.
cause-provider-error = O provedor respondeu com um erro.
why-empty-answer = A última execução deu uma resposta vazia.
why-tombstoned = O gateway não conseguiu recuperá-la após uma reinicialização e desistiu.
why-provider-review = O provedor a reteve para análise.
why-request = Uma aprovação ou pergunta precisa de resposta. Não se sabe de qual sessão ela é.
why-silent-model = A execução espera o modelo há mais de { $limit }.
why-silent-tool = A execução está na ferramenta { $tool } há mais de { $limit }.
why-looping =
    { $count ->
        [one] A execução fez a mesma chamada de { $tool } { $n } vez seguida.
       *[other] A execução fez a mesma chamada de { $tool } { $n } vezes seguidas.
    }
why-overrun = A execução atual já dura mais de { $limit }.
why-reply-owed = O agente respondeu, mas a resposta não chegou ao chat.
why-reply-lost = O agente respondeu, mas o gateway desistiu de enviar a resposta.
why-lost-replies = O gateway desistiu do envio e não informa quais são as sessões.
why-job-failing =
    { $count ->
        [one] A última execução falhou.
       *[other] As últimas { $n } execuções falharam.
    }
why-job-undelivered = Ela foi executada, mas não foi possível entregar o resultado.
why-job-stuck = Consta como em execução há mais de { $limit }, mas não há execução ativa.
why-job-overdue = Deveria ter começado há mais de { $limit }.
why-job-disabled = Ela só voltará a rodar quando você a ativar.
why-channel-ended = O gateway não tenta mais conectá-lo, então nenhuma mensagem entra nem sai.
why-channel-down = Está desconectado há mais de { $limit }, então nenhuma mensagem entra nem sai.
why-provider-failing = Desde então, nenhuma execução deu certo nesse provedor.
why-agent-degraded = O gateway está rodando sem ele, e não é possível verificar as sessões desse agente.
flag-unverified-proven = Os registros do gateway mostram que nada está rodando para ela.
reason-job-ok = A última execução da tarefa { $name } foi bem-sucedida.
reason-job-error = A última execução da tarefa { $name } falhou.
reason-job-skipped = A última execução da tarefa { $name } foi ignorada.
reason-job-running = A tarefa { $name } consta como em execução.
reason-job-new = A tarefa { $name } ainda não concluiu nenhuma execução.
next-auth = Troque a chave do provedor no OpenClaw ou faça login no provedor de novo. Depois, repita o que falhou.
next-billing = Adicione créditos ou regularize o pagamento no provedor. Depois, repita o que falhou.
next-rate-limit = Espere a cota ser renovada, aumente-a ou defina um modelo reserva. Depois, repita o que falhou.
next-context-overflow = Envie /compact para encurtar a conversa ou redefina a sessão. Depois, envie o pedido de novo.
next-timeout = Verifique se o provedor responde. Se o trabalho precisar de mais tempo, aumente o tempo limite. Depois, tente de novo.
next-restart = Veja até onde a execução chegou e inicie-a de novo. Ela não será retomada sozinha.
next-provider-error = Confira o nome e as configurações do modelo, e o status do provedor. Depois, tente de novo.
next-unknown = Procure o erro no log do gateway, corrija-o e tente de novo.
next-tombstoned = Recupere a sessão no OpenClaw ou redefina-a para recomeçar a conversa do zero.
next-provider-review = Abra a sessão no OpenClaw para ler a análise. Continue por lá ou inicie uma nova sessão.
next-silent-model = Verifique se o provedor responde. Se não responder, aborte a execução e envie o pedido de novo.
next-request = Responda no chat ou aplicativo em que ela foi enviada.
next-looping = Aborte a execução, pois cada chamada gasta tokens. Depois, informe ao agente aquilo que ele esperava.
next-overrun = Leia as últimas mensagens. Se não houver progresso, aborte a execução.
next-undelivered = Verifique o canal. Depois, leia a resposta na sessão e encaminhe-a por conta própria.
next-lost-replies = Verifique os canais. Para ver de quais sessões eram as respostas, execute o runvitals na máquina do gateway.
next-job-undelivered = Confira o canal e o destinatário da tarefa. Depois, execute a tarefa de novo.
next-job-stuck = Reinicie o gateway. Até lá, a tarefa não vai rodar.
next-job-overdue = Verifique se o gateway está rodando e se outra tarefa não está segurando o agendador.
next-job-disabled = Corrija o erro que a fez falhar e reative a tarefa.
next-channel-down = Confira o token ou o login do canal, e a rede dele. Depois, reinicie o canal.
next-agent-degraded = Pare o gateway, repare o banco de dados do agente e inicie o gateway de novo.
