unreachable-title = 게이트웨이에 연결할 수 없습니다
unreachable-fix =
    { $place ->
        [page] 주소가 맞는지, 게이트웨이가 실행 중인지 확인하세요. HTTPS 사이트에서는 브라우저의 로컬 네트워크 접근도 허용해야 합니다. 게이트웨이 컴퓨터에서 다음을 실행하세요:
       *[server] 주소가 맞는지, 게이트웨이가 실행 중인지 확인하세요. 게이트웨이 컴퓨터에서 다음을 실행하세요:
    }
untrusted-certificate-title = 게이트웨이의 인증서를 신뢰할 수 없습니다
untrusted-certificate-fix = 자체 서명 인증서라면 --tls-fingerprint 옵션에 인증서의 SHA-256 값을 지정하여 runvitals를 시작하세요. 게이트웨이 컴퓨터에서 다음을 실행하면 값이 출력됩니다:
not-a-gateway-title = OpenClaw 게이트웨이의 주소가 아닙니다
not-a-gateway-fix = 응답은 왔지만 OpenClaw의 핸드셰이크가 아닙니다. 포트가 맞는지, 프록시가 있다면 WebSocket을 전달하는지 확인하세요.
connection-lost-title = 게이트웨이와의 연결이 끊어졌습니다
connection-lost-fix = 재시작 중일 수 있습니다. 다시 연결되지 않으면 게이트웨이 컴퓨터에서 다음을 실행하세요:
unresponsive-title = 게이트웨이의 응답이 멈췄습니다
unresponsive-fix = 게이트웨이가 과부하 상태이거나 이 컴퓨터가 절전 모드였을 수 있습니다. 다시 연결되지 않으면 게이트웨이 컴퓨터에서 다음을 실행하세요:
starting-title = 게이트웨이가 아직 시작 중입니다
gateway-busy-title = 게이트웨이가 지금은 연결을 받지 않습니다
starting-fix = 잠시 기다리기만 하면 됩니다.
token-missing-title = 게이트웨이 토큰이 필요합니다
token-rejected-title = 게이트웨이가 토큰을 거부했습니다
give-token-fix =
    { $place ->
        [page] 게이트웨이의 openclaw.json에 있는 gateway.auth.token 값을 입력하세요.
       *[server] 토큰은 게이트웨이의 openclaw.json에 있는 gateway.auth.token 값입니다. 이 컴퓨터의 openclaw.json에 이 게이트웨이의 토큰이 있다면 거기서 수정하세요. 없다면 OPENCLAW_GATEWAY_TOKEN을 설정하고 runvitals를 다시 시작하세요.
    }
password-missing-title = 게이트웨이 비밀번호가 필요합니다
password-rejected-title = 게이트웨이가 비밀번호를 거부했습니다
give-password-fix =
    { $place ->
        [page] 게이트웨이의 openclaw.json에 있는 gateway.auth.password 값을 입력하세요.
       *[server] 비밀번호는 게이트웨이의 openclaw.json에 있는 gateway.auth.password 값입니다. 이 컴퓨터의 openclaw.json에 이 게이트웨이의 비밀번호가 있다면 거기서 수정하세요. 없다면 OPENCLAW_GATEWAY_PASSWORD를 설정하고 runvitals를 다시 시작하세요.
    }
device-token-rejected-title = 게이트웨이가 이 기기의 토큰을 더 이상 허용하지 않습니다
device-token-rejected-fix =
    { $place ->
        [page] 토큰이 폐기되었거나 교체되었습니다. 게이트웨이의 토큰 또는 비밀번호를 입력하여 다시 로그인하세요.
       *[server] 토큰이 폐기되었거나 교체되었습니다. OPENCLAW_GATEWAY_TOKEN 또는 OPENCLAW_GATEWAY_PASSWORD를 설정하고 runvitals를 다시 시작하세요.
    }
scope-mismatch-title = 이 기기의 토큰에는 runvitals가 요청하는 권한이 없습니다
scope-mismatch-fix = 토큰 자체는 유효합니다. 게이트웨이의 토큰이나 비밀번호로 한 번 연결하고, 여기에 요청이 나타나면 승인하세요:
secret-not-configured-title = 게이트웨이에 자체 토큰이나 비밀번호가 없습니다
secret-not-configured-fix = 설정하기 전에는 아무도 로그인할 수 없습니다. 게이트웨이의 openclaw.json에서 gateway.auth.mode에 맞게 gateway.auth.token 또는 gateway.auth.password를 설정하고 게이트웨이를 재시작하세요.
unauthorized-title = 게이트웨이가 이 연결을 허가하지 않았습니다
unauthorized-fix = 토큰 문제가 아닐 수 있습니다. 프록시를 거친다면 gateway.trustedProxies 설정과 프록시 사용자가 허용되어 있는지 확인하세요. 이유는 게이트웨이 로그에 나옵니다:
verified-user-required-title = 게이트웨이가 누가 연결하는지 알아야 합니다
verified-user-required-fix = 이 게이트웨이는 사람에게 역할을 부여하므로 기기 토큰만으로는 부족합니다. 신뢰하는 프록시나 Tailscale을 통해 연결하거나, 게이트웨이의 토큰이나 비밀번호를 사용하세요.
identity-header-required-title = 프록시가 누가 연결하는지 게이트웨이에 알리지 않았습니다
identity-header-required-fix = 게이트웨이 주소가 아닌 프록시 주소를 사용하고, 프록시가 WebSocket 요청에 신원 헤더를 추가하는지 확인하세요. 토큰으로는 대신할 수 없습니다.
tailscale-rejected-title = 게이트웨이가 Tailscale 신원을 확인하지 못했습니다
tailscale-rejected-fix = 사용자가 로그인한 기기에서 Tailscale Serve 주소로 연결하거나, 게이트웨이의 토큰이나 비밀번호를 사용하세요. 두 컴퓨터 모두에서 다음을 확인하세요:
signature-rejected-title = 게이트웨이가 이 기기의 서명을 거부했습니다
signature-rejected-fix = 토큰 문제는 아닙니다. 문제가 계속되면 게이트웨이의 시계가 안정적인지, WebSocket 메시지를 변경하는 프록시가 없는지 확인하고 runvitals를 업데이트하세요. 자세한 내용은 게이트웨이 로그에 있습니다:
proxy-refused-title = 게이트웨이의 핸드셰이크 전에 연결이 거부되었습니다
proxy-refused-fix = 게이트웨이 앞의 프록시가 로그인을 요구하는 것 같습니다. 이 컴퓨터의 openclaw.json에서 gateway.remote.url에 이 주소를, gateway.remote.edgeAuth에 프록시의 헤더를 설정하세요.
rate-limited-title = 실패 횟수가 너무 많아 게이트웨이가 로그인을 거부하고 있습니다
rate-limited-fix = 토큰 또는 비밀번호를 확인하고, 잠금이 풀릴 때까지 몇 분 기다리세요.
pairing-required-title = 이 기기를 페어링해야 합니다
pairing-required-fix = 게이트웨이 컴퓨터에서 승인하세요. 그러면 runvitals가 자동으로 연결합니다.
origin-refused-title = 게이트웨이가 이 페이지의 오리진을 허용하지 않습니다
origin-refused-fix = 게이트웨이의 openclaw.json에서 gateway.controlUi.allowedOrigins에 기존 오리진은 그대로 두고 { $origin } 항목을 추가한 뒤 게이트웨이를 재시작하세요:
missing-scope-title = 이 기기에는 세션 읽기 권한이 없습니다
missing-scope-fix = 게이트웨이가 operator.read 스코프 없이 접속을 허용했습니다. 이름이 runvitals인 기기를 찾아 제거한 뒤 다시 연결하여 새로 페어링하세요:
protocol-mismatch-title = 게이트웨이의 프로토콜 버전이 다릅니다
protocol-mismatch-fix = 게이트웨이는 프로토콜 { $theirs } 버전을 요구하지만 runvitals는 { $ours } 버전을 사용합니다. 더 오래된 쪽을 업데이트하세요.
protocol-unknown-fix = runvitals가 사용하는 프로토콜 { $ours } 버전을 게이트웨이가 지원하지 않습니다. 더 오래된 쪽을 업데이트하세요.
refused-title = 게이트웨이가 연결을 거부했습니다
list-failed-title = 게이트웨이가 세션 목록을 가져오지 못했습니다
see-gateway-log-fix = 원인은 로그에 남아 있을 것입니다. 게이트웨이 컴퓨터에서 다음을 실행하세요:
unreadable-title = 소스를 읽을 수 없습니다
unreadable-fix =
    { $place ->
        [page] 이 콘솔을 삽입한 페이지에서 sessions.list 결과를 제공해야 합니다.
       *[server] 아직 기록 중일 수 있습니다. 변경될 때마다 다시 읽습니다.
    }
server-gone-title = runvitals에 연결할 수 없습니다
server-gone-fix = 이 페이지를 제공하는 프로그램이 중지되었거나 네트워크가 끊겼습니다. runvitals가 실행되면 이 페이지는 자동으로 다시 연결됩니다:
link-expired-title = 이 브라우저는 로그인되어 있지 않습니다
link-expired-fix = runvitals가 가장 최근에 시작할 때 출력한 링크나 “runvitals access add” 명령으로 만든 링크가 필요합니다. 이전에 로그인했다면 그 접근 권한은 종료되었습니다.
