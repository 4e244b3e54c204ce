unreachable-title = Não foi possível acessar o gateway
unreachable-fix =
    { $place ->
        [page] Confira o endereço e se o gateway está rodando. Em um site HTTPS, o navegador também precisa de permissão para acessar sua rede local. Na máquina do gateway, execute:
       *[server] Confira o endereço e se o gateway está rodando. Na máquina dele, execute:
    }
untrusted-certificate-title = O certificado do gateway não é confiável
untrusted-certificate-fix = Se for autoassinado, inicie o runvitals com --tls-fingerprint e o SHA-256 do certificado. Na máquina do gateway, este comando mostra o valor:
not-a-gateway-title = Esse endereço não é de um gateway do OpenClaw
not-a-gateway-fix = Algo respondeu, mas não com o handshake do OpenClaw. Confira a porta e se o proxy, caso exista, repassa WebSockets.
connection-lost-title = A conexão com o gateway caiu
connection-lost-fix = Ele pode estar reiniciando. Se não voltar, execute isto na máquina dele:
unresponsive-title = O gateway parou de responder
unresponsive-fix = Ele pode estar sobrecarregado, ou este computador pode ter entrado em suspensão. Se não voltar, execute isto na máquina do gateway:
starting-title = O gateway ainda está iniciando
gateway-busy-title = O gateway não está aceitando conexões no momento
starting-fix = Basta aguardar.
token-missing-title = O gateway exige o token
token-rejected-title = O gateway rejeitou o token
give-token-fix =
    { $place ->
        [page] Informe o valor de gateway.auth.token que está no openclaw.json do gateway.
       *[server] É o valor de gateway.auth.token no openclaw.json do gateway. Se o openclaw.json desta máquina tiver um token para este gateway, corrija-o lá. Caso contrário, defina OPENCLAW_GATEWAY_TOKEN e reinicie o runvitals.
    }
password-missing-title = O gateway exige a senha
password-rejected-title = O gateway rejeitou a senha
give-password-fix =
    { $place ->
        [page] Informe o valor de gateway.auth.password que está no openclaw.json do gateway.
       *[server] É o valor de gateway.auth.password no openclaw.json do gateway. Se o openclaw.json desta máquina tiver uma senha para este gateway, corrija-a lá. Caso contrário, defina OPENCLAW_GATEWAY_PASSWORD e reinicie o runvitals.
    }
device-token-rejected-title = O gateway não aceita mais o token deste dispositivo
device-token-rejected-fix =
    { $place ->
        [page] Ele foi revogado ou substituído. Informe o token ou a senha do gateway para entrar de novo.
       *[server] Ele foi revogado ou substituído. Defina OPENCLAW_GATEWAY_TOKEN ou OPENCLAW_GATEWAY_PASSWORD e reinicie o runvitals.
    }
scope-mismatch-title = O token deste dispositivo não permite o que o runvitals pede
scope-mismatch-fix = O token em si é válido. Conecte-se uma vez com o token ou a senha do gateway e aprove a solicitação, se aparecer alguma aqui:
secret-not-configured-title = O gateway não tem token nem senha próprios
secret-not-configured-fix = Enquanto não tiver, ninguém consegue entrar. No openclaw.json dele, defina gateway.auth.token ou gateway.auth.password de acordo com gateway.auth.mode e reinicie o gateway.
unauthorized-title = O gateway não autorizou esta conexão
unauthorized-fix = O problema pode não ser o token. Se houver um proxy, confira gateway.trustedProxies e se o usuário do proxy tem permissão. O log do gateway mostra o motivo:
verified-user-required-title = O gateway precisa saber quem está se conectando
verified-user-required-fix = Ele atribui papéis a pessoas, então o token de um dispositivo não basta. Conecte-se pelo proxy confiável dele ou pelo Tailscale, ou use o token ou a senha do gateway.
identity-header-required-title = O proxy não informou ao gateway quem está se conectando
identity-header-required-fix = Use o endereço do proxy, não o do próprio gateway, e confira se o proxy adiciona os cabeçalhos de identidade às solicitações WebSocket. Um token não os substitui.
tailscale-rejected-title = O gateway não conseguiu confirmar sua identidade do Tailscale
tailscale-rejected-fix = Use o endereço do Tailscale Serve dele em um dispositivo no qual uma pessoa tenha feito login, ou use o token ou a senha do gateway. Nas duas máquinas, confira:
signature-rejected-title = O gateway rejeitou a assinatura deste dispositivo
signature-rejected-fix = O problema não é o token. Se continuar assim, confira se o relógio do gateway está estável e se nenhum proxy altera as mensagens WebSocket, e atualize o runvitals. O log do gateway tem mais detalhes:
proxy-refused-title = A conexão foi recusada antes do handshake do gateway
proxy-refused-fix = Um proxy na frente do gateway provavelmente exige login. No openclaw.json desta máquina, defina gateway.remote.url com este endereço e gateway.remote.edgeAuth com os cabeçalhos do proxy.
rate-limited-title = O gateway está recusando logins por excesso de falhas
rate-limited-fix = Confira o token ou a senha e aguarde alguns minutos até o bloqueio terminar.
pairing-required-title = Este dispositivo precisa ser pareado
pairing-required-fix = Aprove-o na máquina do gateway. Depois disso, o runvitals se conecta sozinho.
origin-refused-title = O gateway não permite a origem desta página
origin-refused-fix = Adicione { $origin } a gateway.controlUi.allowedOrigins no openclaw.json do gateway, mantendo as origens que já estão lá, e reinicie o gateway:
missing-scope-title = Este dispositivo não tem permissão para ler sessões
missing-scope-fix = O gateway o aceitou sem o escopo operator.read. Encontre o dispositivo chamado runvitals, remova-o e conecte-se de novo para refazer o pareamento:
protocol-mismatch-title = O gateway usa outra versão do protocolo
protocol-mismatch-fix = O gateway espera o protocolo { $theirs }, e o runvitals usa o { $ours }. Atualize o que for mais antigo.
protocol-unknown-fix = O gateway não aceita o protocolo { $ours }, usado pelo runvitals. Atualize o que for mais antigo.
refused-title = O gateway recusou a conexão
list-failed-title = O gateway não conseguiu listar as sessões
see-gateway-log-fix = O log dele deve mostrar o motivo. Na máquina do gateway, execute:
unreadable-title = Não é possível ler a fonte
unreadable-fix =
    { $place ->
        [page] A página que incorpora este console precisa fornecer um resultado de sessions.list.
       *[server] Ela pode estar sendo gravada agora. A leitura é refeita a cada mudança.
    }
server-gone-title = Não foi possível acessar o runvitals
server-gone-fix = O programa por trás desta página parou, ou a rede caiu. A página se reconecta sozinha assim que o runvitals estiver rodando:
link-expired-title = Este navegador não está autenticado
link-expired-fix = Ele precisa do link que o runvitals exibiu na última inicialização, ou de um link criado com “runvitals access add”. Se você tinha acesso antes, ele terminou.
