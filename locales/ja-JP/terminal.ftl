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
terminal-hidden = フィルターにより { $n } 件の検出項目が非表示になっています。
terminal-next = 対処：{ $step }
terminal-more = 同様の項目がほかに { $n } 件あります。--json で一覧できます。
check-matches = { $n } 件が --fail-on に該当します
