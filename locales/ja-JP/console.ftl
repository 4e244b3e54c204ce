not-running = runvitals が停止しました。ページを再読み込みして、もう一度お試しください。
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = 閉じる
cancel = キャンセル
tabs-label = ビュー
tab-overview = 概要
tab-sessions = セッション
tab-jobs = ジョブ
tab-storage = ストレージ

link-connecting = 接続試行中
link-loading = 読み込み中
link-live = ライブ
link-old = 更新停止中
link-down = 切断
link-on-disk = ディスク上
link-saved = 保存済みファイル
link-demo = デモ
source-version = OpenClaw { $version }
source-updated = 最終更新：{ $ago }
source-sign-out = ログアウト

notice-demo-title = デモ：表示中のセッションは架空のものです
notice-demo = ご自身のセッションを見るには、OpenClaw を設定済みの環境で runvitals を実行するか、ゲートウェイのアドレスを指定してください：
notice-saved = これは保存済みの一覧です（作成：{ $ago }）。その時点の状態を表示しています。
notice-saved-undated = このファイルには作成日時がないため、現在のデータとみなして判定しています。古いファイルでは、当時正常だった実行が「実体なし」に見えることがあります。
notice-fallback = ゲートウェイが停止しているため、状態ディレクトリ { $name } からセッションを読み込みました。
notice-frozen = 判定は最終更新（{ $ago }）の時点で止まっています。
notice-retry = { $duration }後に再試行します。
notice-retrying = 再試行しています。
opening-code-used = ブラウザーを開くためのワンタイムリンクはすでに使用されています。心当たりがない場合は、このマシンの別のユーザーがアクセスできる可能性があります。--no-open を付けて runvitals を起動し直してください。
copy = コピー
copied = コピーしました

outlook-set-aside = { $n } 件の検出項目が確認済みまたはスヌーズ中です
outlook-all-clear = 問題なし
outlook-nothing-found-then = このファイルに確認が必要な項目はありません
outlook-cannot-tell = 問題の有無を判断できません
outlook-loading = セッションを読み込み中…
coverage-whole = 全 { $n } 件のセッションをチェックしました。
coverage-partial = { $n } 件のセッションをチェックしました。ほかにもある可能性があります。
coverage-unknown = { $n } 件は runvitals が認識できないステータスです。
coverage-empty = このソースにはセッションがありません。

findings-label = 検出項目
findings-show = 検出項目を表示
finding-open = セッションを開く
finding-copy = コマンドをコピー
finding-similar = { $n } 件のセッションにこの問題があります
finding-follow = これが原因の検出項目が { $n } 件あります
show-more = さらに表示（{ $n }）

running-title = 現在実行中
running-tool = { $tool } を使用中

jobs-none = スケジュール済みのジョブはありません。
jobs-unknown = このソースからジョブを読み取れませんでした。
job-name = ジョブ
job-last-run = 最後の実行
job-next-run = 次回の実行
job-outcome-ok = 成功
job-outcome-error = 失敗
job-outcome-skipped = スキップ
job-outcome-none = まだなし
job-due-in = { $duration }後
job-was-due = 予定超過（{ $ago }）
job-off = 無効
job-unscheduled = 予定なし

empty-hint = エージェントが動き始めると、ここに表示されます。

chart-title = 各セッションの最後の実行（過去 { $span }）
chart-bar = { $time } から。完了：{ $done }。未完了：{ $unfinished }。続行不能：{ $blocked }。
chart-unfinished = 未完了

settings = 設定
settings-language = 言語
settings-language-auto = ブラウザに合わせる
settings-language-failed = その言語を読み込めなかったため、英語で表示しています。
settings-theme = テーマ
settings-theme-auto = システムに合わせる
settings-theme-light = ライト
settings-theme-dark = ダーク
settings-utc = 時刻を UTC で表示
settings-notify = 新しい検出項目を通知
settings-notify-denied = このページからの通知はブラウザで許可されていません。
notification-title = { $status }：{ $name }

keys-title = キーボードショートカット
keys-search = 検索
keys-move = 次の行／前の行
keys-ends = 最初の行／最後の行
keys-open = 詳細を開く／グループを展開
keys-check = 行を選択
keys-close = 詳細を閉じる／選択を解除
keys-help = この一覧を表示

connect-title = OpenClaw ゲートウェイに接続
connect-intro = このページはゲートウェイと直接通信します。操作を許可しない限り、読み取り権限のみを要求します。
connect-url = ゲートウェイのアドレス
connect-secret = トークンまたはパスワード
connect-secret-help = このゲートウェイにのみ送信され、保存はされません。このブラウザに残るのは、読み取り専用のデバイストークンだけです。
connect-grace = 猶予時間（秒）
connect-grace-help = 実行中のセッションにアクティブな実行がないとき、「実体なし」と判定するまで待つ時間です。
connect-actions = 操作を許可
connect-actions-help = 承認リクエストの表示とセッションの操作のために、管理者権限を要求します。ページを再読み込みするまで有効です。
connect-submit = 接続
connect-url-malformed = ゲートウェイのアドレスではありません。ws://127.0.0.1:18789 の形式で入力してください。
connect-url-has-credentials = アドレスからユーザー名とパスワードを取り除き、認証情報は下の欄に入力してください。
connect-url-exposed = このアドレスでは、認証情報が暗号化されずにインターネットへ送信されます。wss:// またはゲートウェイのプライベートアドレスを使用してください。
