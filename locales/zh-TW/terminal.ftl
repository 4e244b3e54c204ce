terminal-ago = { $duration }前
terminal-second = { $n } 秒
terminal-minute = { $n } 分鐘
terminal-hour = { $n } 小時
terminal-day = { $n } 天
terminal-probable = { $status }（疑似）
terminal-connected = 已連線。工作階段數：{ $n }。
column-label = 標籤

check-none-found = 沒有發現相符項目
check-outdated = 清單建立至今已超過寬限期，這段期間可能有執行變成「狀態殘留」。
terminal-hidden = 有 { $n } 項警示被篩選條件隱藏。
terminal-next = 下一步：{ $step }
terminal-more = 另有 { $n } 項同類警示，可用 --json 列出。
check-matches = 有 { $n } 個項目符合 --fail-on
