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
gateway-busy-title = ゲートウェイは現在接続を受け付けていません
starting-fix = そのままお待ちください。
token-missing-title = ゲートウェイのトークンが必要です
token-rejected-title = ゲートウェイがトークンを拒否しました
give-token-fix =
    { $place ->
        [page] ゲートウェイの openclaw.json にある gateway.auth.token の値を入力してください。
       *[server] トークンは、ゲートウェイの openclaw.json にある gateway.auth.token の値です。このマシンの openclaw.json にこのゲートウェイのトークンがある場合は、そこで修正してください。ない場合は OPENCLAW_GATEWAY_TOKEN を設定し、runvitals を起動し直してください。
    }
password-missing-title = ゲートウェイのパスワードが必要です
password-rejected-title = ゲートウェイがパスワードを拒否しました
give-password-fix =
    { $place ->
        [page] ゲートウェイの openclaw.json にある gateway.auth.password の値を入力してください。
       *[server] パスワードは、ゲートウェイの openclaw.json にある gateway.auth.password の値です。このマシンの openclaw.json にこのゲートウェイのパスワードがある場合は、そこで修正してください。ない場合は OPENCLAW_GATEWAY_PASSWORD を設定し、runvitals を起動し直してください。
    }
device-token-rejected-title = このデバイスのトークンはゲートウェイで使えなくなりました
device-token-rejected-fix =
    { $place ->
        [page] トークンが取り消されたか、置き換えられました。ゲートウェイのトークンまたはパスワードを入力して、ログインし直してください。
       *[server] トークンが取り消されたか、置き換えられました。OPENCLAW_GATEWAY_TOKEN または OPENCLAW_GATEWAY_PASSWORD を設定し、runvitals を起動し直してください。
    }
scope-mismatch-title = このデバイスのトークンには runvitals が求める権限がありません
scope-mismatch-fix = トークン自体は有効です。ゲートウェイのトークンまたはパスワードで一度接続し、ここにリクエストが表示されたら承認してください：
secret-not-configured-title = ゲートウェイにトークンもパスワードも設定されていません
secret-not-configured-fix = 設定されるまでは、誰もログインできません。ゲートウェイの openclaw.json で、gateway.auth.mode に合わせて gateway.auth.token または gateway.auth.password を設定し、ゲートウェイを再起動してください。
unauthorized-title = ゲートウェイがこの接続を許可しませんでした
unauthorized-fix = 原因はトークンとは限りません。プロキシ経由の場合は、gateway.trustedProxies と、プロキシのユーザーが許可されているかを確認してください。理由はゲートウェイのログでわかります：
verified-user-required-title = ゲートウェイが接続者の確認を求めています
verified-user-required-fix = このゲートウェイは人にロールを割り当てるため、デバイスのトークンだけでは足りません。信頼済みのプロキシか Tailscale 経由で接続するか、ゲートウェイのトークンまたはパスワードを使用してください。
identity-header-required-title = プロキシが接続者をゲートウェイに伝えていません
identity-header-required-fix = ゲートウェイ自体ではなくプロキシのアドレスを使用し、プロキシが WebSocket リクエストに ID ヘッダーを付加しているか確認してください。トークンでは代用できません。
tailscale-rejected-title = ゲートウェイが Tailscale の ID を確認できませんでした
tailscale-rejected-fix = ユーザーがログインしているデバイスから Tailscale Serve のアドレスに接続するか、ゲートウェイのトークンまたはパスワードを使用してください。両方のマシンで次を確認してください：
signature-rejected-title = このデバイスの署名がゲートウェイに拒否されました
signature-rejected-fix = 原因はトークンではありません。解消しない場合は、ゲートウェイの時計が安定していること、プロキシが WebSocket メッセージを書き換えていないことを確認し、runvitals を更新してください。詳細はゲートウェイのログにあります：
proxy-refused-title = ゲートウェイのハンドシェイクの前に接続が拒否されました
proxy-refused-fix = ゲートウェイの手前のプロキシがログインを求めている可能性が高いです。このマシンの openclaw.json で、gateway.remote.url にこのアドレスを、gateway.remote.edgeAuth にプロキシのヘッダーを設定してください。
rate-limited-title = 失敗が続いたため、ゲートウェイがログインを拒否しています
rate-limited-fix = トークンまたはパスワードを確認し、ロックが解除されるまで数分お待ちください。
pairing-required-title = このデバイスにはペアリングが必要です
pairing-required-fix = ゲートウェイのマシンで承認してください。その後、runvitals は自動で接続します。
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
server-gone-fix = このページを配信するプログラムが停止したか、ネットワークが切断されています。runvitals が起動すると、このページは自動で再接続します：
link-expired-title = このブラウザはログインしていません
link-expired-fix = runvitals が直近の起動時に出力したリンクか、「runvitals access add」で作成したリンクが必要です。以前ログインしていた場合、そのアクセス権は無効になっています。
