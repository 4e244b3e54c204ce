facet-starting = 起動中

reason-wake-grace = コンテナが起動したばかりで、以前の処理予約をまだ解除していません。
reason-claim-live = コンテナがメッセージを処理しています。
reason-claim-stuck = メッセージの処理予約（{ $ago }）以降、動作の形跡がありません。
reason-silent-too-long = コンテナに動作の形跡がないまま、{ $limit }を超えました。
reason-claim-orphaned = メッセージの処理予約が残っていますが、稼働中のコンテナを確認できません。
reason-due = メッセージが処理の開始を待っています。
reason-retries-exhausted = 最新のメッセージは、すべての再試行で失敗しました。
reason-nothing-due = 今処理すべきメッセージはありません。
reason-closed = セッションは閉じられています。
reason-unreadable = データベースを読み取れませんでした。
nanoclaw-host-stopped = NanoClaw のホストが起動していません。
nanoclaw-loop = 再起動を繰り返しています。同じメッセージでコンテナが { $n } 回停止しました。

forecast-stop-in = このまま動作の形跡がなければ、約 { $duration }後にホストが停止させます。
forecast-stop-now = 1 分以内にホストが停止させる予定です。
forecast-wake = 1 分以内にホストがコンテナを起動する予定です。
forecast-retry-next = 次は { $retry } 回目の再試行です（最大 { $most } 回）。
forecast-retry-in = 約 { $duration }後に { $retry } 回目の再試行を行う予定です（最大 { $most } 回）。
forecast-give-up = 再試行の上限に達したため、このメッセージは失敗します。

advice-nanoclaw-stale = ホストが自動でメッセージを再試行するはずです。数分たっても変化がなければ、NanoClaw が起動しているか確認してください。
advice-nanoclaw-blocked = logs/nanoclaw.error.log で原因を調べてから、メッセージを再送信してください。自動では再試行されません。
advice-nanoclaw-queued = 長時間処理されていないメッセージがあります。NanoClaw が稼働していて、コンテナを起動できるか確認してください。
advice-nanoclaw-loop = コンテナが停止を繰り返す原因を logs/nanoclaw.error.log で調べてください。

nanoclaw-container = コンテナ
nanoclaw-container-running = 稼働中
nanoclaw-container-stopped = 停止
nanoclaw-claim = メッセージの処理予約
nanoclaw-heartbeat = 最終ハートビート
nanoclaw-heartbeat-none = なし
nanoclaw-tool = 使用中のツール
nanoclaw-retries = 再試行
nanoclaw-retries-used = { $retry } / { $most } 回
nanoclaw-verdict = ホストの判定
nanoclaw-verdict-ok = 正常
nanoclaw-verdict-claim-stuck = 処理予約のまま停滞
nanoclaw-verdict-silent-too-long = 長時間反応なし

warning-unreadable-sessions = { $n } 件のセッションのデータベースが、使用中か、見つからないか、破損しています。
blind-spot-host = このバージョンの NanoClaw は、ホストが起動しているかどうかを記録しません。

column-source = ソース
source-about = { $name }：{ $text }
source-secret-fix = --config に指定したファイルでこのソースのトークンまたはパスワードを設定し、runvitals を起動し直してください。
source-certificate-fix = 自己署名証明書の場合は、--config に指定したファイルでこのソースの tlsFingerprint を設定してください。値はゲートウェイのマシンで次を実行すると表示されます：
