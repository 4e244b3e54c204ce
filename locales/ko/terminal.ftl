terminal-ago = { $duration } 전
terminal-second = { $n }초
terminal-minute = { $n }분
terminal-hour = { $n }시간
terminal-day = { $n }일
terminal-probable = { $status }(추정)
terminal-connected = 연결되었습니다. 세션: { $n }개.
column-label = 레이블

check-none-found = 발견된 항목이 없습니다
check-outdated = 목록이 유예 시간보다 오래되어, 그사이 ‘상태 잔류’가 된 실행이 있을 수 있습니다.
terminal-hidden = 필터 때문에 감지 항목 { $n }개가 숨겨져 있습니다.
terminal-next = 다음 조치: { $step }
terminal-more = 비슷한 항목이 { $n }개 더 있으며, --json 옵션으로 볼 수 있습니다.
check-matches = 항목 { $n }개가 --fail-on 조건에 해당합니다
