open-file = ファイルを開く
open-title = 保存済みファイルをプレビュー
open-intro = ファイルをこのページにドロップするか、選択するか、内容を貼り付けてください。判定はこのブラウザ内で行われ、何もアップロードされません。
open-formats = sessions.list の結果、openclaw sessions --json の出力、sessions.json ストア、runvitals のエクスポートに対応しています。
open-pick = ファイルを選択
open-paste-label = JSON を貼り付け
open-paste-submit = テキストをプレビュー
pasted-text = 貼り付けたテキスト
preview-close = プレビューを閉じる

file-error-title = { $name } を読み取れません
file-error-dismiss = 閉じる
file-empty-fix = 内容が空です。保存し直して、書き出したコマンドが成功したことを確認してください。
file-too-large-fix = 上限の { $megabytes } MB を超えています。エージェントごとに、パスを runvitals export に渡してください。
file-too-many-rows-fix = 上限の 250,000 行を超えています。エージェントごとにセッションを保存してください。
file-compressed-fix = 圧縮されています。展開して、中のファイルを開いてください。
file-several-listings-fix = 複数の一覧が含まれています。それぞれを別のファイルに保存し、まとめて開いてください。
file-cut-short-fix = 途中で切れています。全体を保存またはコピーし直してください。
file-not-json-fix = JSON ではありません。JSON の前後に余分な内容があれば取り除いてください。
file-not-sessions-fix = JSON ですが、セッション一覧、セッションストア、エクスポートのいずれでもありません。
file-refusal-fix = 内容はゲートウェイの拒否応答で、セッションは含まれていません。原因を解消してから保存し直してください。
file-newer-export-fix = 新しいバージョンの runvitals で作成されたエクスポートです。開くには更新してください。
file-database-fix = ブラウザでは SQLite データベースをログと合わせて読み取れません。データベースのあるマシンで次を実行し、出力されたファイルを開いてください。OpenClaw が ~/.openclaw にない場合は、状態ディレクトリかデータベースのパスを指定してください。
file-unreadable-fix = ブラウザで読み取れませんでした。フォルダーの場合は、中のファイルを選択してください。

as-of-label = 基準日時
as-of-grace = 猶予時間（秒）
as-of-reset = 元に戻す
as-of-hint = 日時や猶予時間を変えると、どれが「実体なし」になるかを確認できます。
as-of-moved = シミュレーション：ほかに何も起きなかったと仮定し、ここで選んだ日時と猶予時間で判定しています。

export-menu = エクスポート
export-snapshot = スナップショット（JSON）
export-redacted = 名前を除いたスナップショット（JSON）
export-csv = スプレッドシート（CSV）

last-snapshot = このブラウザに { $name } のスナップショットが残っています（取得：{ $ago }）。
last-snapshot-open = 前回のスナップショットを開く
last-snapshot-forget = 破棄
