storage-total = As sessões ocupam { $size } em disco
storage-listed = Listado em { $time }.
storage-rescan = Listar de novo
storage-loading = Listando os diretórios…
storage-none = Não há diretório do OpenClaw para medir. Inicie o runvitals na máquina do gateway, sem SOURCE ou com o diretório de estado dele.
storage-unanswered = O runvitals não respondeu. Liste de novo para ver a situação atual.
storage-failed = Nada aqui pode ser medido ou removido até que isto seja corrigido:
storage-held = Nada é removido aqui, porque o diretório fica atrás de um link ou pertence a outro OpenClaw. Para limpá-lo, informe-o ao runvitals prune.
storage-usage = Uso por agente e tipo
kind-deleted = Arquivos mortos de sessões excluídas
kind-reset = Arquivos mortos de sessões redefinidas
kind-bak = Backups
kind-unpublished = Arquivos mortos em gravação
kind-transcripts = Transcrições ativas
kind-store = Repositório de sessões
kind-database = Banco de dados
kind-cold = Histórico antigo
kind-prompts = Prompts salvos
kind-other = Outros arquivos

prune-intro = Digite idades como 30d e tamanhos como 2gb para ver quanto espaço seria liberado. Um campo em branco não impõe limite.
prune-deleted = Sessões excluídas há mais de
prune-reset = Sessões redefinidas há mais de
prune-max-bytes = Cota de disco por agente
prune-high-water = Ao exceder a cota, reduzir para
prune-not-an-age = Digite uma idade como 30d ou 12h.
prune-not-a-size = Digite um tamanho como 500mb ou 2gb.
prune-zero-size = O tamanho deve ser maior que zero.
prune-nothing = Nada seria removido.
prune-in-database =
    { $count ->
        [one] O banco de dados do OpenClaw mantém uma cópia própria de { $n } destas conversas, e essa cópia não será apagada.
       *[other] O banco de dados do OpenClaw mantém cópias próprias de { $n } destas conversas, e essas cópias não serão apagadas.
    }
prune-files = Arquivos a remover
prune-files-shown = Mostrando os primeiros { $shown } de { $total }.
prune-confirm-effect = Só os arquivos desta prévia serão removidos. A menos que o banco de dados tenha uma cópia, as conversas deles serão perdidas para sempre.
prune-applying = Removendo…
prune-plan-gone = A prévia estava desatualizada, então nada foi removido. Confira a nova.
prune-failures = Não foi possível remover:
