terminal-history-none = { $path } 中还没有任何记录。历史会在 runvitals serve 运行期间记录。
terminal-history-unreadable = 无法读取 { $path } 中的历史记录
terminal-history-unwritten = 无法写入历史记录，稍后将重试：{ $error }
terminal-history-too-short = 必须至少为一天，如 90d
terminal-history-too-small = 必须至少为 1mb，如 100mb
