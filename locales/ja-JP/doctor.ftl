unreachable-title = ゲートウェイに接続できません
unreachable-fix =
    { $place ->
        [page] アドレスが正しく、ゲートウェイが起動していることを確認してください。HTTPS のサイトでは、ブラウザにローカルネットワークへのアクセスを許可する必要もあります。ゲートウェイのマシンで次を実行してください：
       *[server] アドレスが正しく、ゲートウェイが起動していることを確認してください。ゲートウェイのマシンで次を実行してください：
    }
untrusted-certificate-title = ゲートウェイの証明書は信頼されていません
untrusted-certificate-fix = 自己署名証明書の場合は、--tls-fingerprint に証明書の SHA-256 を指定して runvitals を起動してください。値はゲートウェイのマシンで次を実行すると表示されます：
not-a-gateway-title = このアドレスは OpenClaw ゲートウェイではありません
not-a-gateway-fix = 応答はありましたが、OpenClaw のハンドシェイクではありません。ポートが正しいか、プロキシがある場合は WebSocket を転送しているかを確認してください。
connection-lost-title = ゲートウェイとの接続が切れました
connection-lost-fix = 再起動中の可能性があります。復帰しない場合は、ゲートウェイのマシンで次を実行してください：
unresponsive-title = ゲートウェイが応答しなくなりました
unresponsive-fix = ゲートウェイが過負荷か、このコンピューターがスリープしていた可能性があります。復帰しない場合は、ゲートウェイのマシンで次を実行してください：
starting-title = ゲートウェイはまだ起動中です
starting-fix = そのままお待ちください。

token-missing-title = ゲートウェイのトークンが必要です
token-rejected-title = ゲートウェイがトークンを拒否しました
password-missing-title = ゲートウェイのパスワードが必要です
password-rejected-title = ゲートウェイがパスワードを拒否しました
device-token-rejected-title = このデバイスのトークンはゲートウェイで使えなくなりました
device-token-rejected-fix =
    { $place ->
        [page] トークンが取り消されたか、置き換えられました。ゲートウェイのトークンまたはパスワードを入力して、ログインし直してください。
       *[server] トークンが取り消されたか、置き換えられました。OPENCLAW_GATEWAY_TOKEN または OPENCLAW_GATEWAY_PASSWORD を設定し、runvitals を起動し直してください。
    }
rate-limited-title = 失敗が続いたため、ゲートウェイがログインを拒否しています
rate-limited-fix = トークンまたはパスワードを確認し、ロックが解除されるまで数分お待ちください。

pairing-required-title = このデバイスにはペアリングが必要です
pairing-required-fix = ゲートウェイのマシンで承認してください。次の再試行で接続できます。
origin-refused-title = このページのオリジンはゲートウェイで許可されていません
origin-refused-fix = ゲートウェイの openclaw.json の gateway.controlUi.allowedOrigins に、既存のオリジンを残したまま { $origin } を追加し、ゲートウェイを再起動してください：
missing-scope-title = このデバイスにはセッションの読み取り権限がありません
missing-scope-fix = 接続は許可されましたが、operator.read スコープが付与されていません。runvitals という名前のデバイスを探して削除し、再接続してペアリングし直してください：
protocol-mismatch-title = ゲートウェイのプロトコルバージョンが異なります
protocol-mismatch-fix = ゲートウェイはプロトコル { $theirs } を要求していますが、runvitals は { $ours } を使用しています。古いほうを更新してください。
protocol-unknown-fix = runvitals が使用するプロトコル { $ours } にゲートウェイが対応していません。古いほうを更新してください。
refused-title = ゲートウェイが接続を拒否しました
list-failed-title = ゲートウェイがセッションの一覧を取得できませんでした
see-gateway-log-fix = 原因はログに記録されているはずです。ゲートウェイのマシンで次を実行してください：

unreadable-title = ソースを読み取れません
unreadable-fix =
    { $place ->
        [page] このコンソールを埋め込むページから sessions.list の結果を渡す必要があります。
       *[server] 書き込み中の可能性があります。変更されるたびに読み込み直します。
    }
server-gone-title = runvitals に接続できません
server-gone-fix = このページを配信するプログラムが停止したか、ネットワークが切断されています。起動し直して、出力されたリンクを開いてください：
link-expired-title = このページには runvitals が出力したリンクが必要です
link-expired-fix = リンクは起動のたびに変わり、末尾が #token=… になっています。ターミナルから最新のリンクを開いてください。
