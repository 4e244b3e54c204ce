alerts-failing = アラートが { $name } に届いていません。
alerts-heartbeat-failing = ハートビートが届いていません。
alerts-fault-refused = 送信先がリクエストを拒否しました。
alerts-fault-unreachable = 送信先に接続できません。
alerts-fault-timeout = 送信先が時間内に応答しませんでした。
alerts-fault-command = 送信先のコマンドが失敗しました。
alerts-fault-secret = 送信先のアドレスまたはトークンを使用できません。
