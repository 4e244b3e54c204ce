not-running = O runvitals parou. Recarregue a página para tentar de novo.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Fechar
cancel = Cancelar
tabs-label = Visualizações
tab-overview = Visão geral
tab-sessions = Sessões
tab-jobs = Tarefas
tab-storage = Armazenamento
link-connecting = Conectando
link-loading = Carregando
link-live = Ao vivo
link-old = Sem atualização
link-down = Desconectado
link-on-disk = Em disco
link-saved = Arquivo salvo
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Atualizado { $ago }
source-sign-out = Sair
notice-demo-title = Demo: estas sessões são fictícias
notice-demo = Para ver as suas, execute o runvitals onde o OpenClaw está configurado ou informe o endereço do seu gateway:
notice-saved = Esta é uma listagem salva { $ago }. Ela mostra a situação daquele momento.
notice-saved-undated = Este arquivo não tem data, então os status são calculados com o horário atual. Se ele for antigo, uma execução que estava saudável na época pode parecer Obsoleta.
notice-fallback = O gateway está fora do ar, então estas sessões foram lidas do diretório de estado dele, { $name }.
notice-frozen = Estes dados estão desatualizados. A última atualização foi { $ago }.
notice-retry = Nova tentativa em { $duration }.
notice-retrying = Tentando de novo agora.
opening-code-used = O link de uso único que abre o navegador já foi usado. Se não foi você, outra pessoa nesta máquina pode ter acesso. Execute “runvitals access revoke owner” e reinicie o runvitals com --no-open.
copy = Copiar
copied = Copiado
outlook-set-aside =
    { $count ->
        [one] { $n } alerta reconhecido ou adiado
       *[other] { $n } alertas reconhecidos ou adiados
    }
outlook-all-clear = Tudo certo
outlook-nothing-found-then = Nada neste arquivo precisa de atenção
outlook-cannot-tell = Não é possível saber se está tudo certo
outlook-loading = Lendo sessões…
coverage-whole =
    { $count ->
        [0] { $n } sessões verificadas.
        [one] { $n } sessão verificada.
       *[other] Todas as { $n } sessões foram verificadas.
    }
coverage-partial =
    { $count ->
        [0] { $n } sessões verificadas. Pode haver mais.
        [one] { $n } sessão verificada. Pode haver mais.
       *[other] { $n } sessões verificadas. Pode haver mais.
    }
coverage-unknown =
    { $count ->
        [one] { $n } tem um status que o runvitals não reconhece.
       *[other] { $n } têm um status que o runvitals não reconhece.
    }
coverage-empty = Não há sessões.
findings-label = Alertas
findings-show = Mostrar alertas
finding-open = Abrir sessão
finding-copy = Copiar comando
finding-similar =
    { $count ->
        [one] { $n } sessão tem este problema
       *[other] { $n } sessões têm este problema
    }
finding-follow =
    { $count ->
        [one] { $n } alerta decorre disto
       *[other] { $n } alertas decorrem disto
    }
finding-link-ended = O problema indicado por este link terminou.
finding-link-unlisted = O problema indicado por este link não está na lista, mas o runvitals não consegue saber se ele terminou.
show-more = Mostrar mais ({ $n })
running-title = Em execução agora
running-tool = Usando { $tool }
jobs-none = Nenhuma tarefa agendada.
jobs-unknown = Não foi possível ler as tarefas desta fonte.
job-name = Tarefa
job-last-run = Última execução
job-next-run = Próxima execução
job-outcome-ok = Bem-sucedida
job-outcome-error = Falhou
job-outcome-skipped = Ignorada
job-outcome-none = Nenhuma ainda
job-due-in = Em { $duration }
job-was-due = Deveria ter começado { $ago }
job-off = Desativada
job-unscheduled = Não agendada
empty-hint = Elas aparecem aqui assim que um agente é executado.
chart-title = Última execução de cada sessão, no período de { $span }
chart-bar = A partir de { $time }. Concluídas: { $done }. Não concluídas: { $unfinished }. Sem resultado: { $blocked }.
chart-unfinished = Não concluída
settings = Configurações
settings-language = Idioma
settings-language-auto = Igual ao do navegador
settings-language-failed = Não foi possível carregar esse idioma, então o console está em inglês.
settings-theme = Tema
settings-theme-auto = Igual ao do sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-utc = Mostrar horários em UTC
settings-notify = Notificar sobre novos alertas
settings-notify-denied = O navegador não permite notificações desta página.
notification-title = { $status }: { $name }
keys-title = Atalhos de teclado
keys-search = Buscar
keys-move = Linha seguinte ou anterior
keys-ends = Primeira ou última linha
keys-open = Abrir os detalhes ou expandir um grupo
keys-check = Selecionar a linha
keys-close = Fechar os detalhes ou limpar a seleção
keys-help = Mostrar esta lista
connect-title = Conecte-se ao seu gateway do OpenClaw
connect-intro = Esta página se comunica direto com o gateway. A menos que você permita ações, ela só pede acesso de leitura.
connect-url = Endereço do gateway
connect-secret = Token ou senha
connect-secret-help = A credencial vai só para este gateway e não é armazenada. Este navegador guarda, no máximo, um token de dispositivo somente leitura.
connect-grace = Tolerância, em segundos
connect-grace-help = Por quanto tempo uma sessão em execução pode ficar sem execução ativa antes de ser considerada Obsoleta.
connect-actions = Permitir ações
connect-actions-help = Pede acesso de administrador para ver aprovações e agir nas sessões. Vale até você recarregar a página.
connect-submit = Conectar
connect-url-malformed = Esse não é um endereço de gateway. Ele deve ter o formato ws://127.0.0.1:18789.
connect-url-has-credentials = Tire o nome de usuário e a senha do endereço e informe a credencial abaixo.
connect-url-exposed = Isso enviaria a credencial pela internet sem criptografia. Use wss:// ou o endereço privado do gateway.
