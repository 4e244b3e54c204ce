filters-label = ステータスで絞り込む
search-label = セッションを検索
search-placeholder = キー、名前、エージェント、モデル
filters-more = フィルター
filters-clear = フィルターをクリア
filters-hide-attention = 確認が必要なセッション { $n } 件がフィルターで非表示になっています。
filters-matches = { $n } 件のセッションが一致します。
filter-only = { $value } のみ
filter-exclude = { $value } を除外
filter-excluded = { $value } 以外
filter-remove = このフィルターを解除
dimension-source = ソース
dimension-agent = エージェント
dimension-kind = 種類
dimension-runtime = ランタイム

table-label = セッション
column-status = ステータス
column-session = セッション
column-reason = 理由
column-model = エージェントとモデル
column-activity = 最終活動
table-no-match = フィルターに一致するセッションはありません。
table-select-all = 一致するセッションをすべて選択
table-select = { $name } を選択
table-group = 類似のセッション { $n } 件
selection-count = { $n } 件を選択中
selection-clear = 選択を解除

session-muted = ミュート中
session-muted-help = このセッションは設定でミュートされているため、検出項目は件数に含まれません。

mark-acknowledge = 確認済みにする
mark-snooze = { $duration }スヌーズ
mark-undo = 未確認に戻す
mark-acknowledged = 確認済み
mark-snoozed = { $time } までスヌーズ中
mark-help = このブラウザでのみ、セッションの次の実行まで有効です。

detail-label = セッションの詳細
detail-gone = このセッションは一覧にありません。削除またはアーカイブされた可能性があります。
detail-next = 対処方法
detail-nothing-to-do = 対処は不要です。
detail-read-only =
    { $place ->
        [page] このコンソールは読み取り専用です。ここから操作するには、ログアウトし、操作を許可して接続し直してください。
       *[server] このコンソールは読み取り専用です。ここから操作するには、--allow-actions を付けて runvitals を起動してください。
    }
detail-stock-link = OpenClaw で開く
detail-evidence = 判定の根拠
presence-present = あり
presence-absent = なし
presence-unknown = 不明
clue-live-run = アクティブな実行
clue-activity = runvitals が観測した活動
clue-subagent = アクティブなサブエージェント
clue-external = 外部ランタイム（ACP）
clue-end = 実行が終了した記録
clue-aborted = 実行が中止された記録
clue-blocked = 実行が続行不能になった記録
clue-approval = 保留中の承認
clue-question = 未回答の質問
detail-facts = 詳細
fact-shown = 表示上のステータス
fact-stored = 記録上のステータス
fact-none = なし
fact-rule = ルール
fact-started = 実行開始
fact-ended = 実行終了
fact-model = モデル
fact-session-id = セッション ID
fact-error = 最後のエラー
detail-limits = しきい値
limit-grace = アクティブな実行がなく「実体なし」になるまで
limit-silence = イベントがなく「無反応」になるまで
limit-external = 外部で動きがなく「未検証」になるまで
detail-transitions = 観測した変化
detail-no-transitions = このページを開いてから変化はありません。
detail-became = から次に変化：
detail-parent = 親セッション
detail-children = 子セッション
detail-messages = 最近のメッセージ
detail-no-messages = メッセージはありません。
role-user = ユーザー
role-assistant = アシスタント
role-tool = ツール
role-other = システム
