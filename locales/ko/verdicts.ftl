### Korean. Model-translated, and not reviewed by a native speaker.
### Stale = 상태 잔류, Blocked = 진행 불가, Waiting = 응답 필요, Failed = 실패,
### session = 세션, run = 실행, gateway = 게이트웨이, grace = 유예 시간, archive = 보관 (verb), 보관 파일 (file).

facet-stale = 상태 잔류
facet-blocked = 진행 불가
facet-unknown = 알 수 없음
facet-running = 실행 중
facet-queued = 실행 대기
facet-failed = 실패
facet-timeout = 시간 초과
facet-killed = 강제 종료
facet-done = 완료
facet-idle = 유휴
facet-waiting = 응답 필요
facet-unverified = 미검증
facet-silent = 신호 없음
facet-recovering = 복구 중
facet-live = 활성 실행
facet-clock-skew = 시계 오차
confidence-probable = 추정

reason-live-run = 게이트웨이가 활성 실행을 보고하고 있습니다.
reason-live-events = 실행에서 이벤트가 들어오고 있습니다.
reason-live-request = 실행이 보낸 요청이 아직 처리되지 않았습니다.
reason-unfinished-run = 게이트웨이 목록에는 활성 실행이 없지만, 게이트웨이 시작 이후 시작된 실행이 있고 감사 로그에 그 종료 기록이 없습니다.
reason-live-subagent = 하위 에이전트가 작업 중입니다.
reason-external-runtime = ACP 세션은 다른 프로세스에서 실행될 수 있으므로 ‘상태 잔류’로 판정하지 않습니다.
reason-within-grace = 지금은 활성 실행이 없지만 유예 시간({ $limit }) 이내입니다.
reason-stale-proven = 실행 중으로 기록되어 있지만, 실제로는 실행이 없음을 게이트웨이가 확인했습니다. 마지막 활동: { $ago }.
reason-stale-unproven = 실행 중으로 기록되어 있지만 활성 실행이 관측되지 않았습니다. 마지막 활동: { $ago }.
reason-stale-watched = 실행 중으로 기록되어 있지만 { $limit } 넘게 활성 실행이 없습니다.
reason-stale-undated = 실행 중으로 기록되어 있지만 활성 실행이 관측되지 않았습니다.
reason-blocked-by-event = 마지막 실행이 쓸 수 있는 결과 없이 끝났습니다.
reason-blocked-by-audit = 감사 로그에 따르면 마지막 실행이 쓸 수 있는 결과 없이 끝났습니다.
reason-blocked-by-error-text = 실행이 쓸 수 있는 결과 없이 끝났을 때 OpenClaw가 내는 오류가 기록되어 있습니다.
reason-stored-stale = 소스가 직접 ‘상태 잔류’로 보고했습니다.
reason-stored-blocked = 소스에 따르면 마지막 실행이 쓸 수 있는 결과 없이 끝났습니다.
reason-stored-unknown = 소스가 보고한 ‘{ $word }’ 상태는 이 버전의 runvitals가 알지 못합니다.
reason-stored-queued = 실행이 차례를 기다리고 있습니다.
reason-stored-failed = 마지막 실행이 실패했습니다.
reason-stored-interrupted = 마지막 실행이 도중에 끊겼습니다.
reason-stored-timeout = 마지막 실행이 제한 시간에 도달했습니다.
reason-stored-killed = 마지막 실행이 끝나기 전에 중지되었습니다.
reason-stored-done = 마지막 실행이 완료되었습니다.
reason-stored-idle = 실행 기록이 없습니다.

doubt-idleness-unproven = 이 소스로는 세션이 유휴 상태인지 확정할 수 없습니다.
doubt-no-time = 이 행에는 시각 정보가 없습니다.
doubt-end-recorded = 실행 종료가 기록되어 있어, 하위 에이전트를 기다리며 일시 중지된 것일 수 있습니다.

waiting-for-approval = 명령이 승인을 기다리고 있습니다.
waiting-for-question = 답변을 기다리는 질문이 있습니다.
waiting-for-goal = 목표를 계속 진행하려면 사람의 개입이 필요합니다.
waiting-for-attention = 에이전트가 확인을 요청했습니다.
waiting-for-observer = 게이트웨이의 옵저버가 사람을 기다리는 중이라고 판단했습니다.
waiting-for-stuck = 게이트웨이의 옵저버가 진행이 막혔다고 판단했습니다.
flag-unverified-external = { $limit } 넘게 활동이 없습니다.
flag-unverified-run = 그 실행이 시작된 지 { $limit } 넘게 지났습니다.
flag-unverified-subagent = 하지만 목록에 있는 하위 에이전트는 모두 종료되었습니다.
flag-silent = 실행에서 { $limit } 넘게 이벤트가 오지 않았습니다.
flag-recovering = 재시작 복구 대기열에 들어 있습니다.
flag-live = 그런데도 활성 실행이 있습니다.
flag-clock-skew = 시각이 미래로 기록되어 있습니다. 어딘가의 시계가 맞지 않습니다.

advice-stale = 반드시 비정상 종료나 작업 손실을 뜻하지는 않습니다. 메시지를 보내거나 초기화하면 이 상태가 해제되며, 초기화하면 대화가 처음부터 다시 시작됩니다. ‘실행 중단’으로는 해제되지 않습니다.
advice-waiting = 여기나 OpenClaw에서 요청에 응답하세요.
advice-unverified = 다른 프로세스나 하위 에이전트가 아직 작업 중인지 확인하세요.
advice-hidden-run = 최근 메시지를 읽고 아직 작업 중인지 확인하세요. 멈춰 있다면 게이트웨이를 재시작하세요. 이 실행은 ‘실행 중단’으로 중단할 수 없습니다.
advice-silent = 도구 호출이 오래 걸리면 이만큼 신호가 없을 수 있습니다. 실행이 멈춰 있다면 중단하세요.
