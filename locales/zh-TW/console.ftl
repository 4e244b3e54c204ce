not-running = runvitals 已停止運作。請重新整理頁面再試一次。
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = 關閉
cancel = 取消
tabs-label = 檢視
tab-overview = 總覽
tab-sessions = 工作階段
tab-jobs = 排程工作
tab-storage = 儲存空間

link-connecting = 連線中
link-loading = 載入中
link-live = 即時
link-old = 未持續更新
link-down = 連線中斷
link-on-disk = 磁碟資料
link-saved = 已儲存的檔案
link-demo = 示範
source-version = OpenClaw { $version }
source-updated = 上次更新：{ $ago }
source-sign-out = 登出

notice-demo-title = 示範：這些工作階段都是虛構的
notice-demo = 若要查看自己的工作階段，請在已設定 OpenClaw 的電腦上執行 runvitals，或提供閘道位址：
notice-saved = 這是先前儲存的清單（{ $ago }），呈現的是當時的狀況。
notice-saved-undated = 這個檔案沒有記載建立時間，因此視為目前的資料來判定。若是舊檔案，當時正常的執行可能會顯示為「狀態殘留」。
notice-fallback = 閘道目前離線，因此改從其狀態目錄 { $name } 讀取工作階段。
notice-frozen = 這些判定停留在上次更新時（{ $ago }）。
notice-retry = 將於 { $duration }後重試。
notice-retrying = 正在重試。
opening-code-used = 用來開啟瀏覽器的一次性連結已被使用。若不是您本人使用的，這部電腦上的其他人可能已取得存取權：請加上 --no-open 重新啟動 runvitals。
copy = 複製
copied = 已複製

outlook-set-aside = 有 { $n } 項警示已確認或已延後
outlook-all-clear = 一切正常
outlook-nothing-found-then = 這個檔案中沒有需要留意的項目
outlook-cannot-tell = 無法判斷是否一切正常
outlook-loading = 正在讀取工作階段…
coverage-whole = { $n } 個工作階段已全數檢查。
coverage-partial = 已檢查 { $n } 個工作階段，但可能不只這些。
coverage-unknown = 其中 { $n } 個的狀態 runvitals 無法辨識。
coverage-empty = 來源中沒有任何工作階段。

findings-label = 警示
findings-show = 顯示警示
finding-open = 開啟工作階段
finding-copy = 複製指令
finding-similar = { $n } 個工作階段有這個問題
finding-follow = 由此引發 { $n } 項警示
show-more = 顯示更多（{ $n }）

running-title = 正在執行
running-tool = 正在使用 { $tool }

jobs-none = 沒有任何排程工作。
jobs-unknown = 無法從這個來源讀取排程工作。
job-name = 排程工作
job-last-run = 上次執行
job-next-run = 下次執行
job-outcome-ok = 成功
job-outcome-error = 失敗
job-outcome-skipped = 已略過
job-outcome-none = 尚無
job-due-in = { $duration }後
job-was-due = 原訂 { $ago }執行
job-off = 已停用
job-unscheduled = 未排程

empty-hint = 只要代理程式開始執行，就會顯示在這裡。

chart-title = 過去 { $span }內各工作階段的最後一次執行
chart-bar = 自 { $time } 起。完成：{ $done }。未完成：{ $unfinished }。受阻：{ $blocked }。
chart-unfinished = 未完成

settings = 設定
settings-language = 語言
settings-language-auto = 與瀏覽器相同
settings-language-failed = 無法載入該語言，主控台改以英文顯示。
settings-theme = 佈景主題
settings-theme-auto = 與系統相同
settings-theme-light = 淺色
settings-theme-dark = 深色
settings-utc = 以 UTC 顯示時間
settings-notify = 有新警示時通知我
settings-notify-denied = 瀏覽器不允許這個頁面顯示通知。
notification-title = { $status }：{ $name }

keys-title = 鍵盤快速鍵
keys-search = 搜尋
keys-move = 下一列或上一列
keys-ends = 第一列或最後一列
keys-open = 開啟詳細資料或展開群組
keys-check = 選取該列
keys-close = 關閉詳細資料或清除選取
keys-help = 顯示這份清單

connect-title = 連線至您的 OpenClaw 閘道
connect-intro = 這個頁面會直接與閘道通訊。除非您允許操作，否則只會要求讀取權限。
connect-url = 閘道位址
connect-secret = 權杖或密碼
connect-secret-help = 只會傳送到這個閘道，不會儲存。這個瀏覽器最多只會保留唯讀的裝置權杖。
connect-grace = 寬限期（秒）
connect-grace-help = 標示為執行中的工作階段，多久沒有實際執行就判定為「狀態殘留」。
connect-actions = 允許操作
connect-actions-help = 要求管理員權限，以便查看核准要求及操作工作階段。重新整理頁面後即失效。
connect-submit = 連線
connect-url-malformed = 這不是閘道位址。正確格式如 ws://127.0.0.1:18789。
connect-url-has-credentials = 請移除位址中的使用者名稱和密碼，改在下方輸入權杖或密碼。
connect-url-exposed = 這樣會在未加密的情況下透過網際網路傳送權杖或密碼。請改用 wss:// 或閘道的私人網路位址。
