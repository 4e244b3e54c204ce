open-file = Abrir arquivo
open-title = Visualizar um arquivo salvo
open-intro = Solte arquivos nesta página, selecione-os ou cole o texto deles. Eles são avaliados neste navegador, e nada é enviado.
open-formats = São aceitos o resultado de sessions.list, a saída de openclaw sessions --json, repositórios sessions.json e exportações do runvitals.
open-pick = Selecionar arquivos
open-paste-label = Cole o JSON
open-paste-submit = Visualizar o texto
pasted-text = Texto colado
preview-close = Fechar prévia

file-error-title = Não foi possível ler { $name }
file-error-dismiss = Dispensar
file-empty-fix = O arquivo está vazio. Salve-o de novo e confira se o comando que o gerou funcionou.
file-too-large-fix = O arquivo excede o limite de { $megabytes } MB. Passe o caminho dele para runvitals export, um agente por vez.
file-too-many-rows-fix = O arquivo excede o limite de 250.000 linhas. Salve as sessões de um agente por vez.
file-compressed-fix = O arquivo está compactado. Descompacte-o e abra o arquivo que está dentro.
file-several-listings-fix = O arquivo contém mais de uma listagem. Salve cada uma em um arquivo separado e abra todos juntos.
file-cut-short-fix = O arquivo está truncado. Salve-o ou copie-o de novo, por inteiro.
file-not-json-fix = Não é JSON. Remova tudo o que vier antes ou depois do JSON em si.
file-not-sessions-fix = É JSON, mas não é uma listagem de sessões, um repositório de sessões nem uma exportação.
file-refusal-fix = O arquivo contém a recusa do gateway, e nenhuma sessão. Corrija a causa e salve-o de novo.
file-newer-export-fix = Esta exportação foi feita por um runvitals mais recente. Atualize para abri-la.
file-database-fix = O navegador não consegue ler um banco SQLite junto com o log dele. Na máquina do banco, execute isto e abra o arquivo gerado. Se o OpenClaw não estiver em ~/.openclaw, informe o diretório de estado dele ou o caminho do banco.
file-unreadable-fix = O navegador não conseguiu ler o arquivo. Se for uma pasta, selecione os arquivos dentro dela.

as-of-label = Situação em
as-of-grace = Tolerância, em segundos
as-of-reset = Restaurar
as-of-hint = Altere o horário ou a tolerância para ver qual sessão ficaria Obsoleta.
as-of-moved = Simulação: estas avaliações valem para o horário e a tolerância escolhidos aqui, como se nada mais tivesse acontecido.

export-menu = Exportar
export-snapshot = Snapshot (JSON)
export-redacted = Snapshot sem nomes (JSON)
export-csv = Planilha (CSV)

last-snapshot = Este navegador guardou um snapshot de { $name }, feito { $ago }.
last-snapshot-open = Abrir último snapshot
last-snapshot-forget = Esquecer
