terminal-history-none = { $path }에 기록된 내용이 없습니다. 이력은 runvitals serve가 실행되는 동안 기록됩니다.
terminal-history-unreadable = { $path }의 이력을 읽을 수 없습니다
terminal-history-unwritten = 이력을 기록하지 못했으며 다시 시도할 예정입니다: { $error }
terminal-history-too-short = 90d처럼 하루 이상이어야 합니다
terminal-history-too-small = 100mb처럼 1mb 이상이어야 합니다
