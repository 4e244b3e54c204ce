terminal-ago = { $duration }前
terminal-second = { $n } 秒
terminal-minute = { $n } 分
terminal-hour = { $n } 時間
terminal-day = { $n } 日
terminal-probable = { $status }（推定）
terminal-connected = 接続しました。セッション数：{ $n }。
column-label = ラベル

check-none-found = 該当するものはありません
check-outdated = 一覧の取得から猶予時間を過ぎているため、その後「実体なし」になった実行があるかもしれません。
