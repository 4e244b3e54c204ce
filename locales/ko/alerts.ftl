alerts-failing = 알림이 { $name }에 전달되지 않고 있습니다.
alerts-heartbeat-failing = 하트비트가 전달되지 않고 있습니다.
alerts-fault-refused = 대상이 요청을 거부했습니다.
alerts-fault-unreachable = 대상에 연결할 수 없습니다.
alerts-fault-timeout = 대상이 제시간에 응답하지 않았습니다.
alerts-fault-command = 대상의 명령이 실패했습니다.
alerts-fault-secret = 대상의 주소나 토큰을 사용할 수 없습니다.
