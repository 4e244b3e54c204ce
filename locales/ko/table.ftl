filters-label = 상태로 필터링
search-label = 세션 검색
search-placeholder = 키, 레이블, 에이전트, 모델 검색
filters-more = 필터
filters-clear = 필터 지우기
filters-hide-attention = 확인이 필요한 세션 { $n }개가 필터에 가려져 있습니다.
filters-matches = 세션 { $n }개가 일치합니다.
filter-only = { $value }만
filter-exclude = { $value } 제외
filter-excluded = { $value } 제외됨
filter-remove = 이 필터 제거
dimension-source = 소스
dimension-agent = 에이전트
dimension-kind = 종류
dimension-runtime = 런타임

table-label = 세션
column-status = 상태
column-session = 세션
column-reason = 이유
column-model = 에이전트 및 모델
column-activity = 마지막 활동
table-no-match = 필터와 일치하는 세션이 없습니다.
table-select-all = 일치하는 세션 모두 선택
table-select = { $name } 선택
table-group = 비슷한 세션 { $n }개
selection-count = { $n }개 선택됨
selection-clear = 선택 해제

session-muted = 무시됨
session-muted-help = 설정에서 이 세션을 무시하도록 지정하여 감지 항목이 집계되지 않습니다.

mark-acknowledge = 확인 처리
mark-snooze = { $duration } 동안 미루기
mark-undo = 다시 알리기
mark-acknowledged = 확인 처리됨
mark-snoozed = { $time }까지 미룸
mark-help = 이 브라우저에서만, 세션의 다음 실행 전까지 유지됩니다.

detail-label = 세션 세부 정보
detail-gone = 이 세션은 목록에 없습니다. 삭제되었거나 보관되었을 수 있습니다.
detail-next = 조치 방법
detail-nothing-to-do = 필요한 조치가 없습니다.
detail-read-only =
    { $place ->
        [page] 이 콘솔은 읽기 전용입니다. 여기서 작업하려면 로그아웃한 뒤 작업을 허용하여 다시 연결하세요.
       *[server] 이 콘솔은 읽기 전용입니다. 여기서 작업하려면 --allow-actions 옵션으로 runvitals를 시작하세요.
    }
detail-stock-link = OpenClaw에서 열기
detail-evidence = 판정 근거
presence-present = 있음
presence-absent = 없음
presence-unknown = 알 수 없음
clue-live-run = 활성 실행
clue-activity = runvitals가 관측한 활동
clue-subagent = 활성 하위 에이전트
clue-external = 외부 런타임(ACP)
clue-end = 실행 종료 기록
clue-aborted = 실행 중단 기록
clue-blocked = 실행의 진행 불가 기록
clue-approval = 대기 중인 승인 요청
clue-question = 대기 중인 질문
detail-facts = 세부 정보
fact-shown = 표시 상태
fact-stored = 저장된 상태
fact-none = 없음
fact-rule = 규칙
fact-started = 실행 시작
fact-ended = 실행 종료
fact-model = 모델
fact-session-id = 세션 ID
fact-error = 마지막 오류
detail-limits = 임계값
limit-grace = 활성 실행이 없을 때 ‘상태 잔류’까지
limit-silence = 이벤트가 없을 때 ‘신호 없음’까지
limit-external = 외부 활동이 없을 때 ‘미검증’까지
detail-transitions = 관측된 변화
detail-no-transitions = 이 페이지를 연 뒤로 변화가 없습니다.
detail-became = 에서 다음으로 변경:
detail-parent = 상위 세션
detail-children = 하위 세션
detail-messages = 최근 메시지
detail-no-messages = 메시지가 없습니다.
role-user = 사용자
role-assistant = 어시스턴트
role-tool = 도구
role-other = 시스템
