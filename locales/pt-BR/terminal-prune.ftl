pruning-measuring = Medindo { $path }
pruning-removing = Removendo arquivos de { $path }
pruning-total = Total
pruning-files =
    { $count ->
        [0] { $n } arquivos
        [one] { $n } arquivo
       *[other] { $n } arquivos
    }
pruning-removed = Removidos
pruning-too-old = antigo demais
pruning-over-budget = acima da cota
pruning-newest = O mais recente foi gravado { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } conversa será perdida para sempre.
       *[other] { $n } conversas serão perdidas para sempre.
    }
pruning-declined = Nada foi removido.
pruning-dry-run = Isto foi uma simulação. Adicione --apply para removê-los.
pruning-no-sessions = { $path } não contém sessões.
pruning-no-thresholds = Nenhum limite está definido, então nada seria removido. Informe --deleted, --reset, --leftovers ou --max-bytes.
pruning-only-warns = Os limites de { $path } não são usados, porque session.maintenance.mode é "warn".
pruning-thresholds = Limites lidos de { $path }: { $settings }.
pruning-old-release = Nesta versão do OpenClaw, os arquivos mortos de sessões excluídas seguem pruneAfter.
pruning-leftovers = Para remover cópias de reparo e arquivos temporários antigos, informe --leftovers 7d.
pruning-vanished = Arquivos que já não existiam: { $files }.
pruning-linked = { $path } fica atrás de um link, então não é alterado. Para limpá-lo, informe-o como DIR.
pruning-other-state = { $path } fica no diretório de estado de outro OpenClaw, então não é alterado. Para limpá-lo, informe-o como DIR.
pruning-skipped = { $error }. Nada que dependa disso é removido.
pruning-replaced = { $path } não é mais o diretório que foi listado, então nada nele é removido
pruning-cannot-remove = não é possível remover { $path }
pruning-cannot-ask = não é possível pedir confirmação antes de remover. Adicione --yes para pular a pergunta
pruning-future = --now está no futuro, então --apply removeria arquivos que ainda não são antigos o bastante. Tire uma das duas opções
pruning-cold = contém transcrições antigas, que podem ser a única cópia do histórico de uma sessão ativa
pruning-relative-store = session.store é um caminho relativo, então depende de onde o gateway foi iniciado
pruning-zero-age = deve ser maior que zero, ou `false`
