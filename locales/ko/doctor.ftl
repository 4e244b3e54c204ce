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
starting-fix = 잠시 기다리기만 하면 됩니다.

token-missing-title = 게이트웨이 토큰이 필요합니다
token-rejected-title = 게이트웨이가 토큰을 거부했습니다
password-missing-title = 게이트웨이 비밀번호가 필요합니다
password-rejected-title = 게이트웨이가 비밀번호를 거부했습니다
device-token-rejected-title = 게이트웨이가 이 기기의 토큰을 더 이상 허용하지 않습니다
device-token-rejected-fix =
    { $place ->
        [page] 토큰이 폐기되었거나 교체되었습니다. 게이트웨이의 토큰 또는 비밀번호를 입력하여 다시 로그인하세요.
       *[server] 토큰이 폐기되었거나 교체되었습니다. OPENCLAW_GATEWAY_TOKEN 또는 OPENCLAW_GATEWAY_PASSWORD를 설정하고 runvitals를 다시 시작하세요.
    }
rate-limited-title = 실패 횟수가 너무 많아 게이트웨이가 로그인을 거부하고 있습니다
rate-limited-fix = 토큰 또는 비밀번호를 확인하고, 잠금이 풀릴 때까지 몇 분 기다리세요.

pairing-required-title = 이 기기를 페어링해야 합니다
pairing-required-fix = 게이트웨이 컴퓨터에서 승인하세요. 그러면 다음 시도에서 연결됩니다.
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
server-gone-fix = 이 페이지를 제공하는 프로그램이 중지되었거나 네트워크가 끊어졌습니다. 프로그램을 다시 시작하고 출력되는 링크를 여세요:
link-expired-title = 이 페이지에는 runvitals가 출력한 링크가 필요합니다
link-expired-fix = 시작할 때마다 #token=… 형태로 끝나는 새 링크가 만들어집니다. 터미널에서 가장 최근 링크를 여세요.
