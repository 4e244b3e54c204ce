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
gateway-busy-title = 閘道暫時不接受連線
starting-fix = 不需要處理，請稍候。
token-missing-title = 閘道要求提供權杖
token-rejected-title = 閘道不接受這個權杖
give-token-fix =
    { $place ->
        [page] 請輸入閘道 openclaw.json 內 gateway.auth.token 的值。
       *[server] 權杖是閘道 openclaw.json 內 gateway.auth.token 的值。若這部電腦的 openclaw.json 有這個閘道的權杖，請在該處更正。否則請設定 OPENCLAW_GATEWAY_TOKEN，再重新啟動 runvitals。
    }
password-missing-title = 閘道要求提供密碼
password-rejected-title = 閘道不接受這組密碼
give-password-fix =
    { $place ->
        [page] 請輸入閘道 openclaw.json 內 gateway.auth.password 的值。
       *[server] 密碼是閘道 openclaw.json 內 gateway.auth.password 的值。若這部電腦的 openclaw.json 有這個閘道的密碼，請在該處更正。否則請設定 OPENCLAW_GATEWAY_PASSWORD，再重新啟動 runvitals。
    }
device-token-rejected-title = 閘道已不再接受這部裝置的權杖
device-token-rejected-fix =
    { $place ->
        [page] 權杖已遭撤銷或更換。請輸入閘道的權杖或密碼，重新登入。
       *[server] 權杖已遭撤銷或更換。請設定 OPENCLAW_GATEWAY_TOKEN 或 OPENCLAW_GATEWAY_PASSWORD，再重新啟動 runvitals。
    }
scope-mismatch-title = 這部裝置的權杖沒有 runvitals 要求的權限
scope-mismatch-fix = 權杖本身有效。請用閘道的權杖或密碼連線一次；若這裡出現要求，請予以核准：
secret-not-configured-title = 閘道本身沒有設定權杖或密碼
secret-not-configured-fix = 設定之前，任何人都無法登入。請在閘道的 openclaw.json 中，依 gateway.auth.mode 設定 gateway.auth.token 或 gateway.auth.password，再重新啟動閘道。
unauthorized-title = 閘道未授權這次連線
unauthorized-fix = 問題不一定出在權杖。若經過 Proxy，請檢查 gateway.trustedProxies，並確認 Proxy 的使用者已獲允許。原因會寫在閘道的記錄檔中：
verified-user-required-title = 閘道需要知道連線者的身分
verified-user-required-fix = 閘道的角色是指派給人員的，因此只有裝置的權杖還不夠。請透過它信任的 Proxy 或 Tailscale 連線，或使用閘道的權杖或密碼。
identity-header-required-title = Proxy 沒有將連線者的身分告知閘道
identity-header-required-fix = 請使用 Proxy 的位址，而非閘道本身的位址，並確認 Proxy 會在 WebSocket 要求中加入身分標頭。權杖無法取代這些標頭。
tailscale-rejected-title = 閘道無法確認您的 Tailscale 身分
tailscale-rejected-fix = 請從已登入個人帳號的裝置使用閘道的 Tailscale Serve 位址，或使用閘道的權杖或密碼。請在兩部電腦上檢查：
signature-rejected-title = 閘道不接受這部裝置的簽章
signature-rejected-fix = 問題不在權杖。如果問題持續，請確認閘道的時鐘穩定、沒有 Proxy 更動 WebSocket 訊息，並更新 runvitals。閘道的記錄檔有更多資訊：
proxy-refused-title = 連線在與閘道交握之前就遭到拒絕
proxy-refused-fix = 閘道前方的 Proxy 可能要求登入。請在這部電腦的 openclaw.json 內，將 gateway.remote.url 設為這個位址，並將 gateway.remote.edgeAuth 設為 Proxy 所需的標頭。
rate-limited-title = 登入失敗太多次，閘道暫時拒絕登入
rate-limited-fix = 請檢查權杖或密碼，並等候幾分鐘讓鎖定解除。
pairing-required-title = 這部裝置需要配對
pairing-required-fix = 請在閘道所在的電腦上核准。之後 runvitals 會自動連線。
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
server-gone-fix = 提供這個頁面的程式已停止，或網路已中斷。runvitals 執行後，這個頁面會自動重新連線：
link-expired-title = 這個瀏覽器尚未登入
link-expired-fix = 需要 runvitals 最近一次啟動時輸出的連結，或由「runvitals access add」產生的連結。若您先前登入過，該存取權已失效。
