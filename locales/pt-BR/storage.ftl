storage-total = As sessões ocupam { $size } em disco
storage-listed = Listado em { $time }.
storage-rescan = Listar de novo
storage-loading = Listando os diretórios…
storage-none = Não há diretório do OpenClaw para medir. Inicie o runvitals na máquina do gateway, sem SOURCE ou com o diretório de estado dele.
storage-unanswered = O runvitals não respondeu. Liste de novo para ver a situação atual.
storage-failed = Nada aqui pode ser medido ou removido até que isto seja corrigido:
storage-held = Nada é removido aqui, porque o diretório fica atrás de um link ou pertence a outro OpenClaw. Para limpá-lo, informe-o ao runvitals prune.
storage-usage = Uso por agente e tipo
storage-largest = Maiores arquivos
kind-deleted = Arquivos mortos de sessões excluídas
kind-reset = Arquivos mortos de sessões redefinidas
kind-bak = Backups
kind-repair-copy = Cópias de reparo
kind-temporary = Arquivos temporários
kind-unpublished = Arquivos mortos em gravação
kind-transcripts = Transcrições ativas
kind-unused-transcripts = Transcrições que nenhuma sessão usa
kind-checkpoints = Pontos de verificação
kind-store = Repositório de sessões
kind-database = Banco de dados
kind-free-pages = Espaço livre no banco de dados
kind-cold = Histórico antigo
kind-prompts = Prompts salvos
kind-migration-backups = Backups de migração
kind-other = Outros arquivos
prune-heading = Remover arquivos antigos
prune-bad-config = Os campos não foram preenchidos com a configuração do OpenClaw, porque ela tem um erro:
prune-intro = Digite idades como 30d e tamanhos como 2gb para ver quanto espaço seria liberado. Um campo em branco não impõe limite.
prune-deleted = Sessões excluídas há mais de
prune-reset = Sessões redefinidas há mais de
prune-leftovers = Cópias de reparo e arquivos temporários com mais de
prune-max-bytes = Cota de disco por agente
prune-high-water = Ao exceder a cota, reduzir para
prune-not-an-age = Digite uma idade como 30d ou 12h.
prune-months-or-minutes = m pode significar meses ou minutos. Escreva dias como 180d ou minutos como 6min.
prune-not-a-size = Digite um tamanho como 500mb ou 2gb.
prune-no-size-unit = Adicione uma unidade, como em 500mb.
prune-zero-size = O tamanho deve ser maior que zero.
prune-nothing = Nada seria removido.
prune-would-free =
    { $count ->
        [one] Remover { $n } arquivo liberaria { $size }.
       *[other] Remover { $n } arquivos liberaria { $size }.
    }
prune-in-database =
    { $count ->
        [one] O banco de dados do OpenClaw mantém uma cópia própria de { $n } destas conversas, e essa cópia não será apagada.
       *[other] O banco de dados do OpenClaw mantém cópias próprias de { $n } destas conversas, e essas cópias não serão apagadas.
    }
prune-out-of-reach = Para o agente { $name }, remover arquivos mortos não basta para cumprir a cota de { $budget }, então nenhum é removido por causa dela. O espaço é ocupado por:
prune-stops-at-budget = Para o agente { $name }, remover arquivos mortos não basta para chegar a { $mark }, então a remoção se limita a atingir a cota de { $budget }. O restante é ocupado por:
prune-files = Arquivos a remover
prune-files-shown = Mostrando os primeiros { $shown } de { $total }.
prune-show-more = Mostrar mais
prune-remove = Remover estes arquivos
prune-ask =
    { $count ->
        [one] Remover { $n } arquivo?
       *[other] Remover { $n } arquivos?
    }
prune-confirm-effect = Só os arquivos desta prévia serão removidos. A menos que o banco de dados tenha uma cópia, as conversas deles serão perdidas para sempre.
prune-applying = Removendo…
prune-plan-gone = A prévia estava desatualizada, então nada foi removido. Confira a nova.
prune-freed =
    { $count ->
        [0] { $n } arquivos removidos. Espaço liberado: { $size }.
        [one] { $n } arquivo removido. Espaço liberado: { $size }.
       *[other] { $n } arquivos removidos. Espaço liberado: { $size }.
    }
prune-kept-changed =
    { $count ->
        [one] { $n } arquivo foi mantido, porque ele ou o diretório dele mudou desde a prévia.
       *[other] { $n } arquivos foram mantidos, porque eles ou o diretório deles mudaram desde a prévia.
    }
prune-failures = Não foi possível remover:
