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
starting-fix = Basta aguardar.

token-missing-title = O gateway exige o token
token-rejected-title = O gateway rejeitou o token
password-missing-title = O gateway exige a senha
password-rejected-title = O gateway rejeitou a senha
device-token-rejected-title = O gateway não aceita mais o token deste dispositivo
device-token-rejected-fix =
    { $place ->
        [page] Ele foi revogado ou substituído. Informe o token ou a senha do gateway para entrar de novo.
       *[server] Ele foi revogado ou substituído. Defina OPENCLAW_GATEWAY_TOKEN ou OPENCLAW_GATEWAY_PASSWORD e reinicie o runvitals.
    }
rate-limited-title = O gateway está recusando logins por excesso de falhas
rate-limited-fix = Confira o token ou a senha e aguarde alguns minutos até o bloqueio terminar.

pairing-required-title = Este dispositivo precisa ser pareado
pairing-required-fix = Aprove-o na máquina do gateway. Depois disso, a próxima tentativa vai funcionar.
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
server-gone-fix = O programa por trás desta página parou, ou a rede caiu. Inicie-o de novo e abra o link que ele exibir:
link-expired-title = Esta página precisa do link exibido pelo runvitals
link-expired-fix = Cada inicialização tem seu próprio link, terminado em #token=… Abra o mais recente pelo terminal.
