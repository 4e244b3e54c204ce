terminal-history-none = { $path } にはまだ何も記録されていません。履歴は runvitals serve の実行中に記録されます。
terminal-history-unreadable = { $path } の履歴を読み取れません
terminal-history-unwritten = 履歴を書き込めませんでした。後で再試行します：{ $error }
terminal-history-too-short = 90d のように、1 日以上を指定してください
terminal-history-too-small = 100mb のように、1mb 以上を指定してください
