terminal-ago = { $duration }前
terminal-second = { $n }秒
terminal-minute = { $n }分钟
terminal-hour = { $n }小时
terminal-day = { $n }天
terminal-probable = { $status }（疑似）
terminal-connected = 已连接。会话数：{ $n }。
column-label = 标签

check-none-found = 未发现匹配项
check-outdated = 列表生成至今已超过宽限期，期间可能有运行变为“状态残留”。
terminal-hidden = 筛选条件隐藏了 { $n } 个告警。
terminal-next = 下一步：{ $step }
terminal-more = 另有 { $n } 个同类告警，可用 --json 列出。
check-matches = { $n } 项符合 --fail-on 条件
