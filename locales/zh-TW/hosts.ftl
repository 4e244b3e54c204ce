facet-starting = 啟動中

reason-wake-grace = 容器才剛啟動，還沒清除先前的認領。
reason-claim-live = 容器正在處理訊息。
reason-claim-stuck = 認領訊息（{ $ago }）之後，就沒有任何運作跡象。
reason-silent-too-long = 容器已超過 { $limit }沒有運作跡象。
reason-claim-orphaned = 有訊息仍在認領中，但查無執行中的容器。
reason-due = 有訊息正等著處理。
reason-retries-exhausted = 最新的訊息每次重試都失敗。
reason-nothing-due = 目前沒有該處理的訊息。
reason-closed = 工作階段已關閉。
reason-unreadable = 無法讀取它的資料庫。
nanoclaw-host-stopped = NanoClaw 主程式沒有在執行。
nanoclaw-loop = 正在不斷重新啟動：容器已在同一則訊息上停止 { $n } 次。

forecast-stop-in = 若仍沒有運作跡象，主程式會在大約 { $duration }後將它停止。
forecast-stop-now = 主程式預計在一分鐘內將它停止。
forecast-wake = 主程式預計在一分鐘內啟動容器。
forecast-retry-next = 接著會進行第 { $retry } 次重試（上限 { $most } 次）。
forecast-retry-in = 第 { $retry } 次重試預計在大約 { $duration }後進行（上限 { $most } 次）。
forecast-give-up = 重試次數已用完，這則訊息將會失敗。

advice-nanoclaw-stale = 主程式應該會自動重試這則訊息。若過幾分鐘仍沒有變化，請確認 NanoClaw 正在執行。
advice-nanoclaw-blocked = 請到 logs/nanoclaw.error.log 找出原因，再重新傳送訊息。系統不會再重試。
advice-nanoclaw-queued = 有訊息等候太久。請確認 NanoClaw 正在執行，而且能夠啟動容器。
advice-nanoclaw-loop = 請到 logs/nanoclaw.error.log 查看容器為何一再停止。

nanoclaw-container = 容器
nanoclaw-container-running = 執行中
nanoclaw-container-stopped = 已停止
nanoclaw-claim = 訊息認領時間
nanoclaw-heartbeat = 上次活動訊號
nanoclaw-heartbeat-none = 無
nanoclaw-tool = 目前的工具
nanoclaw-retries = 重試次數
nanoclaw-retries-used = { $retry } / { $most }
nanoclaw-verdict = 主程式的判定
nanoclaw-verdict-ok = 正常
nanoclaw-verdict-claim-stuck = 認領後卡住
nanoclaw-verdict-silent-too-long = 太久沒有動靜

warning-unreadable-sessions = 有 { $n } 個工作階段的資料庫忙碌中、遺失或損毀。
blind-spot-host = 這個版本的 NanoClaw 不會記錄主程式是否正在執行。

column-source = 來源
source-about = { $name }：{ $text }
source-secret-fix = 請在 --config 指定的檔案中設定這個來源的權杖或密碼，再重新啟動 runvitals。
source-certificate-fix = 若是自我簽署憑證，請在 --config 指定的檔案中設定這個來源的 tlsFingerprint。在閘道所在的電腦上執行下列指令即可取得：
