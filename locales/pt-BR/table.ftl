filters-label = Filtrar por status
search-label = Buscar sessões
search-placeholder = Buscar nome, chave, modelo ou erro
filters-more = Filtrar
filters-clear = Limpar filtros
filters-hide-attention =
    { $count ->
        [one] Os filtros ocultam { $n } sessão que precisa de atenção.
       *[other] Os filtros ocultam { $n } sessões que precisam de atenção.
    }
filters-matches =
    { $count ->
        [0] { $n } sessões encontradas.
        [one] { $n } sessão encontrada.
       *[other] { $n } sessões encontradas.
    }
filter-only = Somente { $value }
filter-exclude = Ocultar { $value }
filter-excluded = Exceto { $value }
filter-remove = Remover este filtro
dimension-source = Fonte
dimension-agent = Agente
dimension-kind = Tipo
dimension-runtime = Runtime
table-label = Sessões
column-status = Status
column-session = Sessão
column-reason = Resumo
column-model = Agente e modelo
column-activity = Última atividade
usage-running = Em execução há { $duration }
usage-ran = Durou { $duration }
usage-tokens =
    { $count ->
        [0] { $n } tokens
        [one] { $n } token
       *[other] { $n } tokens
    }
table-no-match = Nenhuma sessão corresponde aos filtros.
table-select-all = Selecionar todas as sessões encontradas
table-select = Selecionar { $name }
table-group =
    { $count ->
        [one] { $n } sessão semelhante
       *[other] { $n } sessões semelhantes
    }
selection-count =
    { $count ->
        [0] { $n } selecionadas
        [one] { $n } selecionada
       *[other] { $n } selecionadas
    }
selection-clear = Limpar seleção
session-muted = Alertas ocultos
session-muted-help = A configuração silencia esta sessão, então os alertas dela não são contados.
mark-acknowledge = Reconhecer
mark-snooze = Adiar por { $duration }
mark-undo = Reativar alerta
mark-acknowledged = Reconhecido
mark-snoozed = Adiado até { $time }
mark-help = Vale neste navegador, até a próxima execução da sessão.
detail-label = Detalhes da sessão
detail-gone = Esta sessão não está na lista. Ela pode ter sido excluída ou arquivada.
detail-next = O que fazer
detail-nothing-to-do = Não é preciso fazer nada.
detail-read-only =
    { $place ->
        [page] Este console é somente leitura. Para agir por aqui, saia e conecte-se permitindo ações.
       *[server] Este console é somente leitura. Para agir por aqui, inicie o runvitals com --allow-actions.
    }
detail-stock-link = Abrir no OpenClaw
detail-evidence = Evidências
presence-present = Presente
presence-absent = Ausente
presence-unknown = Desconhecido
clue-live-run = Execução ativa
clue-activity = Atividade vista pelo runvitals
clue-subagent = Subagente ativo
clue-external = Runtime externo (ACP)
clue-end = Registro de término da execução
clue-aborted = Registro de execução abortada
clue-blocked = Registro de execução sem resultado
clue-approval = Aprovação pendente
clue-question = Pergunta pendente
detail-facts = Detalhes
fact-shown = Status exibido
fact-stored = Status armazenado
fact-none = Nenhum
fact-rule = Regra
fact-started = Início da execução
fact-ended = Fim da execução
fact-model = Modelo
fact-session-id = ID da sessão
fact-channel = Canal
fact-usage = Consumo
fact-error = Último erro
limit-grace = Sem execução ativa, até ficar Obsoleta
limit-silence = Sem eventos, até ficar Silenciosa
limit-external = Externa e sem atividade, até ficar Não confirmada
detail-transitions = Mudanças observadas
detail-no-transitions = Nenhuma desde que esta página foi aberta.
detail-became = passou para
detail-parent = Sessão mãe
detail-children = Sessões filhas
detail-messages = Mensagens recentes
detail-no-messages = Não há mensagens.
role-user = Usuário
role-assistant = Assistente
role-tool = Ferramenta
role-other = Sistema
rows-left-out =
    { $count ->
        [one] { $n } sessão ainda não foi carregada.
       *[other] { $n } sessões ainda não foram carregadas.
    }
