terminal-history-none = { $path } 中還沒有任何記錄。歷史記錄會在 runvitals serve 執行期間寫入。
terminal-history-unreadable = 無法讀取 { $path } 中的歷史記錄
terminal-history-unwritten = 無法寫入歷史記錄，稍後將重試：{ $error }
terminal-history-too-short = 必須至少一天，例如 90d
terminal-history-too-small = 必須至少 1mb，例如 100mb
