unreachable-title = 無法連上閘道
unreachable-fix =
    { $place ->
        [page] 請確認位址正確，且閘道正在執行。若是 HTTPS 網站，還必須允許瀏覽器存取區域網路。請在閘道所在的電腦上執行：
       *[server] 請確認位址正確，且閘道正在執行。請在閘道所在的電腦上執行：
    }
untrusted-certificate-title = 閘道的憑證不受信任
untrusted-certificate-fix = 若是自我簽署憑證，請在啟動 runvitals 時加上 --tls-fingerprint 和憑證的 SHA-256。在閘道所在的電腦上執行下列指令即可取得：
not-a-gateway-title = 這個位址不是 OpenClaw 閘道
not-a-gateway-fix = 對方有回應，但不是 OpenClaw 的交握。請檢查連接埠；若有 Proxy，請確認它會轉送 WebSocket。
connection-lost-title = 與閘道的連線已中斷
connection-lost-fix = 閘道可能正在重新啟動。若遲遲沒有恢復，請在閘道所在的電腦上執行：
unresponsive-title = 閘道停止回應
unresponsive-fix = 可能是閘道負載過高，或這部電腦剛才進入了睡眠。若遲遲沒有恢復，請在閘道所在的電腦上執行：
starting-title = 閘道還在啟動
starting-fix = 不需要處理，請稍候。

token-missing-title = 閘道要求提供權杖
token-rejected-title = 閘道不接受這個權杖
password-missing-title = 閘道要求提供密碼
password-rejected-title = 閘道不接受這組密碼
device-token-rejected-title = 閘道已不再接受這部裝置的權杖
device-token-rejected-fix =
    { $place ->
        [page] 權杖已遭撤銷或更換。請輸入閘道的權杖或密碼，重新登入。
       *[server] 權杖已遭撤銷或更換。請設定 OPENCLAW_GATEWAY_TOKEN 或 OPENCLAW_GATEWAY_PASSWORD，再重新啟動 runvitals。
    }
rate-limited-title = 登入失敗太多次，閘道暫時拒絕登入
rate-limited-fix = 請檢查權杖或密碼，並等候幾分鐘讓鎖定解除。

pairing-required-title = 這部裝置需要配對
pairing-required-fix = 請在閘道所在的電腦上核准，下次重試就能連上。
origin-refused-title = 閘道不允許這個頁面的來源（origin）
origin-refused-fix = 請在閘道 openclaw.json 的 gateway.controlUi.allowedOrigins 中加入 { $origin }，並保留原有項目，再重新啟動閘道：
missing-scope-title = 這部裝置沒有讀取工作階段的權限
missing-scope-fix = 閘道允許它連線，但沒有授予 operator.read 範圍。請找出名為 runvitals 的裝置並移除，再次連線以重新配對：
protocol-mismatch-title = 閘道的通訊協定版本不同
protocol-mismatch-fix = 閘道需要通訊協定 { $theirs }，runvitals 使用的則是 { $ours }。請更新版本較舊的一方。
protocol-unknown-fix = 閘道不支援 runvitals 所用的通訊協定 { $ours }。請更新版本較舊的一方。
refused-title = 閘道拒絕連線
list-failed-title = 閘道無法列出工作階段
see-gateway-log-fix = 原因應該會寫在記錄檔中。請在閘道所在的電腦上執行：

unreadable-title = 無法讀取來源
unreadable-fix =
    { $place ->
        [page] 內嵌這個主控台的頁面必須提供 sessions.list 的結果。
       *[server] 來源可能還在寫入。只要內容有變動，就會重新讀取。
    }
server-gone-title = 無法連上 runvitals
server-gone-fix = 提供這個頁面的程式已停止，或是網路中斷。請重新啟動程式，並開啟它顯示的連結：
link-expired-title = 請使用 runvitals 顯示的連結開啟這個頁面
link-expired-fix = 每次啟動都有專屬連結，結尾為 #token=…。請從終端機開啟最新的連結。
