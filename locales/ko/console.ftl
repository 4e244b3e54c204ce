not-running = runvitals가 중지되었습니다. 페이지를 새로고침하여 다시 시도하세요.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = 닫기
cancel = 취소
tabs-label = 보기
tab-overview = 개요
tab-sessions = 세션
tab-jobs = 예약 작업
tab-storage = 저장 공간

link-connecting = 연결 중
link-loading = 불러오는 중
link-live = 실시간
link-old = 업데이트 멈춤
link-down = 연결 끊김
link-on-disk = 디스크
link-saved = 저장된 파일
link-demo = 데모
source-version = OpenClaw { $version }
source-updated = { $ago } 업데이트됨
source-sign-out = 로그아웃

notice-demo-title = 데모: 가상의 세션입니다
notice-demo = 실제 세션을 보려면 OpenClaw가 설정된 곳에서 runvitals를 실행하거나 게이트웨이 주소를 지정하세요:
notice-saved = { $ago } 저장된 목록입니다. 당시의 상태를 보여 줍니다.
notice-saved-undated = 이 파일에는 생성 시각이 없어 현재 데이터로 간주하고 판정합니다. 오래된 파일이라면 당시 정상이던 실행이 ‘상태 잔류’로 보일 수 있습니다.
notice-fallback = 게이트웨이가 작동하지 않아 상태 디렉터리({ $name })에서 세션을 읽었습니다.
notice-frozen = 판정이 마지막 업데이트({ $ago }) 시점에 멈춰 있습니다.
notice-retry = { $duration } 후에 다시 시도합니다.
notice-retrying = 다시 시도하는 중입니다.
opening-code-used = 브라우저를 여는 일회용 링크가 이미 사용되었습니다. 직접 사용한 것이 아니라면 이 컴퓨터의 다른 사람이 접근할 수 있을지도 모릅니다. --no-open 옵션으로 runvitals를 다시 시작하세요.
copy = 복사
copied = 복사됨

outlook-set-aside = 감지 항목 { $n }개를 확인 처리했거나 미뤄 두었습니다
outlook-all-clear = 이상 없음
outlook-nothing-found-then = 이 파일에는 확인이 필요한 항목이 없습니다
outlook-cannot-tell = 이상 여부를 판단할 수 없습니다
outlook-loading = 세션을 읽는 중…
coverage-whole = 세션 { $n }개를 모두 점검했습니다.
coverage-partial = 세션 { $n }개를 점검했습니다. 세션이 더 있을 수 있습니다.
coverage-unknown = { $n }개는 runvitals가 알지 못하는 상태입니다.
coverage-empty = 소스에 세션이 없습니다.

findings-label = 감지 항목
findings-show = 감지 항목 보기
finding-open = 세션 열기
finding-copy = 명령 복사
finding-similar = 세션 { $n }개에 이 문제가 있습니다
finding-follow = 이 문제로 생긴 감지 항목이 { $n }개 있습니다
show-more = 더 보기({ $n })

running-title = 지금 실행 중
running-tool = { $tool } 사용 중

jobs-none = 예약 작업이 없습니다.
jobs-unknown = 이 소스에서 예약 작업을 읽지 못했습니다.
job-name = 예약 작업
job-last-run = 마지막 실행
job-next-run = 다음 실행
job-outcome-ok = 성공
job-outcome-error = 실패
job-outcome-skipped = 건너뜀
job-outcome-none = 아직 없음
job-due-in = { $duration } 후
job-was-due = 예정 시각 지남({ $ago })
job-off = 꺼짐
job-unscheduled = 예정 없음

empty-hint = 에이전트가 실행되면 바로 여기에 표시됩니다.

chart-title = 세션별 마지막 실행(최근 { $span })
chart-bar = { $time }부터. 완료: { $done }. 미완료: { $unfinished }. 진행 불가: { $blocked }.
chart-unfinished = 미완료

settings = 설정
settings-language = 언어
settings-language-auto = 브라우저 설정 따르기
settings-language-failed = 해당 언어를 불러오지 못해 콘솔을 영어로 표시합니다.
settings-theme = 테마
settings-theme-auto = 시스템 설정 따르기
settings-theme-light = 라이트
settings-theme-dark = 다크
settings-utc = 시간을 UTC로 표시
settings-notify = 새 감지 항목 알림 받기
settings-notify-denied = 브라우저가 이 페이지의 알림을 허용하지 않습니다.
notification-title = { $status }: { $name }

keys-title = 키보드 단축키
keys-search = 검색
keys-move = 다음 또는 이전 행
keys-ends = 첫 행 또는 마지막 행
keys-open = 세부 정보 열기 또는 그룹 펼치기
keys-check = 행 선택
keys-close = 세부 정보 닫기 또는 선택 해제
keys-help = 이 목록 표시

connect-title = OpenClaw 게이트웨이에 연결
connect-intro = 이 페이지는 게이트웨이와 직접 통신합니다. 작업을 허용하지 않는 한 읽기 권한만 요청합니다.
connect-url = 게이트웨이 주소
connect-secret = 토큰 또는 비밀번호
connect-secret-help = 이 게이트웨이로만 전송되며 저장되지 않습니다. 이 브라우저에는 읽기 전용 기기 토큰 외에는 남지 않습니다.
connect-grace = 유예 시간(초)
connect-grace-help = 실행 중인 세션에 활성 실행이 없을 때 ‘상태 잔류’로 판정하기까지 기다리는 시간입니다.
connect-actions = 작업 허용
connect-actions-help = 승인 요청을 보고 세션을 제어할 수 있도록 관리자 권한을 요청합니다. 페이지를 새로고침할 때까지 유지됩니다.
connect-submit = 연결
connect-url-malformed = 게이트웨이 주소가 아닙니다. ws://127.0.0.1:18789 형식으로 입력하세요.
connect-url-has-credentials = 주소에서 사용자 이름과 비밀번호를 빼고, 인증 정보는 아래에 입력하세요.
connect-url-exposed = 이 주소를 쓰면 인증 정보가 암호화되지 않은 채 인터넷으로 전송됩니다. wss:// 또는 게이트웨이의 사설 주소를 사용하세요.
