filters-label = 依狀態篩選
search-label = 搜尋工作階段
search-placeholder = 搜尋索引鍵、標籤、代理程式、模型
filters-more = 篩選
filters-clear = 清除篩選條件
filters-hide-attention = 有 { $n } 個需要留意的工作階段被篩選條件隱藏。
filters-matches = 有 { $n } 個工作階段相符。
filter-only = 僅限 { $value }
filter-exclude = 排除 { $value }
filter-excluded = { $value } 除外
filter-remove = 移除這個篩選條件
dimension-source = 來源
dimension-agent = 代理程式
dimension-kind = 類別
dimension-runtime = 執行環境

table-label = 工作階段
column-status = 狀態
column-session = 工作階段
column-reason = 原因
column-model = 代理程式與模型
column-activity = 上次活動
table-no-match = 沒有符合篩選條件的工作階段。
table-select-all = 選取所有相符的工作階段
table-select = 選取 { $name }
table-group = { $n } 個類似的工作階段
selection-count = 已選取 { $n } 個
selection-clear = 清除選取

session-muted = 已靜音
session-muted-help = 設定已將這個工作階段靜音，因此它的警示不列入計算。

mark-acknowledge = 標示為已確認
mark-snooze = 延後 { $duration }
mark-undo = 恢復警示
mark-acknowledged = 已確認
mark-snoozed = 已延後至 { $time }
mark-help = 只在這個瀏覽器中有效，到工作階段下次執行為止。

detail-label = 工作階段詳細資料
detail-gone = 清單中沒有這個工作階段，可能已被刪除或封存。
detail-next = 處理方式
detail-nothing-to-do = 不需要處理。
detail-read-only =
    { $place ->
        [page] 這個主控台是唯讀的。若要在這裡操作，請先登出，再以允許操作的方式連線。
       *[server] 這個主控台是唯讀的。若要在這裡操作，請在啟動 runvitals 時加上 --allow-actions。
    }
detail-stock-link = 在 OpenClaw 中開啟
detail-evidence = 判定依據
presence-present = 有
presence-absent = 無
presence-unknown = 不明
clue-live-run = 進行中的執行
clue-activity = runvitals 觀察到的活動
clue-subagent = 運作中的子代理程式
clue-external = 外部執行環境（ACP）
clue-end = 執行結束的記錄
clue-aborted = 執行遭中止的記錄
clue-blocked = 執行受阻的記錄
clue-approval = 待處理的核准要求
clue-question = 待回答的問題
detail-facts = 詳細資料
fact-shown = 顯示的狀態
fact-stored = 儲存的狀態
fact-none = 無
fact-rule = 規則
fact-started = 執行開始
fact-ended = 執行結束
fact-model = 模型
fact-session-id = 工作階段 ID
fact-error = 上次的錯誤
detail-limits = 門檻
limit-grace = 多久沒有實際執行即為「狀態殘留」
limit-silence = 多久沒有事件即為「無動靜」
limit-external = 外部執行多久沒有活動即為「未證實」
detail-transitions = 觀察到的變化
detail-no-transitions = 開啟這個頁面後還沒有變化。
detail-became = 變成
detail-parent = 上層工作階段
detail-children = 子工作階段
detail-messages = 最近的訊息
detail-no-messages = 沒有任何訊息。
role-user = 使用者
role-assistant = 助理
role-tool = 工具
role-other = 系統
