facet-starting = 시작 중

reason-wake-grace = 컨테이너가 방금 시작되어 이전 점유를 아직 해제하지 않았습니다.
reason-claim-live = 컨테이너가 메시지를 처리하고 있습니다.
reason-claim-stuck = { $ago } 메시지를 점유한 뒤로 동작 신호가 없습니다.
reason-silent-too-long = 컨테이너에서 { $limit } 넘게 동작 신호가 없습니다.
reason-claim-orphaned = 메시지가 아직 점유되어 있지만 실행 중인 컨테이너가 확인되지 않습니다.
reason-due = 메시지가 처리를 기다리고 있습니다.
reason-retries-exhausted = 가장 최근 메시지가 모든 재시도에서 실패했습니다.
reason-nothing-due = 지금 처리할 메시지가 없습니다.
reason-closed = 세션이 닫혔습니다.
reason-unreadable = 데이터베이스를 읽지 못했습니다.
nanoclaw-host-stopped = NanoClaw 호스트가 실행 중이 아닙니다.
nanoclaw-loop = 재시작이 반복되고 있습니다. 같은 메시지에서 컨테이너가 { $n }번 중지되었습니다.

forecast-stop-in = 동작 신호가 없으면 약 { $duration } 후에 호스트가 중지시킵니다.
forecast-stop-now = 1분 안에 호스트가 중지시킬 예정입니다.
forecast-wake = 1분 안에 호스트가 컨테이너를 시작할 예정입니다.
forecast-retry-next = 다음은 { $most }회 중 { $retry }회차 재시도입니다.
forecast-retry-in = 약 { $duration } 후에 { $most }회 중 { $retry }회차 재시도가 예정되어 있습니다.
forecast-give-up = 남은 재시도가 없어 메시지가 실패 처리됩니다.

advice-nanoclaw-stale = 호스트가 메시지를 자동으로 재시도할 것입니다. 몇 분이 지나도 변화가 없으면 NanoClaw가 실행 중인지 확인하세요.
advice-nanoclaw-blocked = logs/nanoclaw.error.log에서 원인을 찾은 뒤 메시지를 다시 보내세요. 자동으로 재시도되지 않습니다.
advice-nanoclaw-queued = 메시지가 너무 오래 대기하고 있습니다. NanoClaw가 실행 중이고 컨테이너를 시작할 수 있는지 확인하세요.
advice-nanoclaw-loop = 컨테이너가 계속 중지되는 이유를 logs/nanoclaw.error.log에서 확인하세요.

nanoclaw-container = 컨테이너
nanoclaw-container-running = 실행 중
nanoclaw-container-stopped = 중지됨
nanoclaw-claim = 메시지 점유
nanoclaw-heartbeat = 마지막 하트비트
nanoclaw-heartbeat-none = 없음
nanoclaw-tool = 사용 중인 도구
nanoclaw-retries = 재시도
nanoclaw-retries-used = { $most }회 중 { $retry }회
nanoclaw-verdict = 호스트 판정
nanoclaw-verdict-ok = 정상
nanoclaw-verdict-claim-stuck = 점유한 채 멈춤
nanoclaw-verdict-silent-too-long = 장시간 신호 없음

warning-unreadable-sessions = 세션 { $n }개의 데이터베이스가 사용 중이거나, 없거나, 손상되었습니다.
blind-spot-host = 이 버전의 NanoClaw는 호스트의 실행 여부를 기록하지 않습니다.

column-source = 소스
source-about = { $name }: { $text }
source-secret-fix = --config 옵션에 지정한 파일에서 이 소스의 토큰 또는 비밀번호를 설정하고 runvitals를 다시 시작하세요.
source-certificate-fix = 자체 서명 인증서라면 --config 옵션에 지정한 파일에서 이 소스의 tlsFingerprint 값을 설정하세요. 게이트웨이 컴퓨터에서 다음을 실행하면 값이 출력됩니다:
