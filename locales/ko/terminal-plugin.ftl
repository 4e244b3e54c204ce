plugin-agent-sees-part = 이 에이전트에는 일부 세션이 보이지 않을 수 있습니다. 모두 점검하려면 { $command } 명령을 실행하세요.
