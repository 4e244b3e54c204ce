open-file = 開啟檔案
open-title = 預覽已儲存的檔案
open-intro = 請將檔案拖曳到這個頁面、選擇檔案，或貼上檔案內容。判定只在這個瀏覽器中進行，不會上傳任何資料。
open-formats = 可使用 sessions.list 的結果、openclaw sessions --json 的輸出、sessions.json 存放區，以及 runvitals 匯出檔。
open-pick = 選擇檔案
open-paste-label = 貼上 JSON
open-paste-submit = 預覽文字
pasted-text = 貼上的文字
preview-close = 關閉預覽

file-error-title = 無法讀取 { $name }
file-error-dismiss = 關閉
file-empty-fix = 內容是空的。請重新儲存，並確認產生它的指令有執行成功。
file-too-large-fix = 大小超過 { $megabytes } MB 的上限。請將路徑交給 runvitals export，一次處理一個代理程式。
file-too-many-rows-fix = 超過 250,000 列的上限。請一次只儲存一個代理程式的工作階段。
file-compressed-fix = 這是壓縮檔。請先解壓縮，再開啟裡面的檔案。
file-several-listings-fix = 內含多份清單。請將每份清單各存成一個檔案，再一起開啟。
file-cut-short-fix = 內容遭到截斷。請重新儲存或複製完整內容。
file-not-json-fix = 這不是 JSON。請移除 JSON 前後多出來的內容。
file-not-sessions-fix = 這是 JSON，但不是工作階段清單、工作階段存放區或匯出檔。
file-refusal-fix = 內容是閘道的拒絕訊息，沒有任何工作階段。請先排除問題，再重新儲存。
file-newer-export-fix = 這個匯出檔來自較新版的 runvitals，請更新後再開啟。
file-database-fix = 瀏覽器無法連同記錄檔讀取 SQLite 資料庫。請在資料庫所在的電腦上執行下列指令，再開啟產生的檔案。若 OpenClaw 不在 ~/.openclaw，請指定其狀態目錄或資料庫路徑。
file-unreadable-fix = 瀏覽器無法讀取。若是資料夾，請選擇裡面的檔案。

as-of-label = 基準時間
as-of-grace = 寬限期（秒）
as-of-reset = 回復原值
as-of-hint = 調整時間或寬限期，即可查看哪些會變成「狀態殘留」。
as-of-moved = 模擬：這些判定依據此處選擇的時間和寬限期，並假設期間沒有發生其他事。

export-menu = 匯出
export-snapshot = 快照（JSON）
export-redacted = 隱去名稱的快照（JSON）
export-csv = 試算表（CSV）

last-snapshot = 這個瀏覽器留有 { $name } 的快照（{ $ago }建立）。
last-snapshot-open = 開啟上次的快照
last-snapshot-forget = 捨棄快照
