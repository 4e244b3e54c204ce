### Traditional Chinese (Taiwan). Model-translated, and not reviewed by a native speaker.
### Stale = 狀態殘留, Blocked = 受阻, Waiting = 待回應, Failed = 失敗,
### session = 工作階段, run = 執行, gateway = 閘道, grace = 寬限期, archive = 封存 (verb), 封存檔 (file).

facet-stale = 狀態殘留
facet-blocked = 受阻
facet-unknown = 不明
facet-running = 執行中
facet-queued = 佇列中
facet-failed = 失敗
facet-timeout = 逾時
facet-killed = 強制結束
facet-done = 完成
facet-idle = 閒置
facet-waiting = 待回應
facet-unverified = 未證實
facet-silent = 無動靜
facet-recovering = 復原中
facet-live = 仍在執行
facet-clock-skew = 時鐘誤差
confidence-probable = 疑似

reason-live-run = 閘道回報有執行正在進行。
reason-live-events = 這次執行持續傳來事件。
reason-live-request = 這次執行提出了要求，而該要求仍待回應。
reason-unfinished-run = 閘道沒有列出進行中的執行，但閘道啟動後曾有一次執行開始，而稽核記錄中沒有它結束的記錄。
reason-live-subagent = 有子代理程式正在替它工作。
reason-external-runtime = ACP 工作階段可能在其他處理程序中執行，因此一律不判定為「狀態殘留」。
reason-within-grace = 目前沒有實際執行，但還在 { $limit }的寬限期內。
reason-stale-proven = 標示為執行中，但閘道證實並沒有在執行。上次活動：{ $ago }。
reason-stale-unproven = 標示為執行中，但沒有觀察到實際執行。上次活動：{ $ago }。
reason-stale-watched = 標示為執行中，但已超過 { $limit }沒有實際執行。
reason-stale-undated = 標示為執行中，但沒有觀察到實際執行。
reason-blocked-by-event = 上次執行結束時沒有任何可用的結果。
reason-blocked-by-audit = 稽核記錄顯示，上次執行結束時沒有任何可用的結果。
reason-blocked-by-error-text = 它的錯誤訊息，與 OpenClaw 在執行結束卻沒有可用結果時所給的相同。
reason-stored-stale = 來源本身就回報為「狀態殘留」。
reason-stored-blocked = 來源回報，上次執行結束時沒有任何可用的結果。
reason-stored-unknown = 來源回報的是「{ $word }」，這個版本的 runvitals 無法辨識。
reason-stored-queued = 正在排隊等候執行。
reason-stored-failed = 上次執行失敗。
reason-stored-interrupted = 上次執行遭到中斷。
reason-stored-timeout = 上次執行已達時間上限。
reason-stored-killed = 上次執行還沒完成就被停止。
reason-stored-done = 上次執行已完成。
reason-stored-idle = 沒有任何執行記錄。

doubt-idleness-unproven = 這個來源無法證明工作階段處於閒置。
doubt-no-time = 這筆資料沒有時間。
doubt-end-recorded = 這次執行留有結束記錄，可能是暫停下來等候子代理程式。

waiting-for-approval = 有指令正在等待核准。
waiting-for-question = 有問題正在等待回答。
waiting-for-goal = 需要有人介入，目標才能繼續進行。
waiting-for-attention = 代理程式請您留意。
waiting-for-observer = 閘道的觀察程式判斷它正在等人回應。
waiting-for-stuck = 閘道的觀察程式判斷它卡住了。
flag-unverified-external = 已超過 { $limit }沒有任何活動。
flag-unverified-run = 該次執行開始至今已超過 { $limit }。
flag-unverified-subagent = 不過，它列出的子代理程式全都已經結束。
flag-silent = 這次執行已超過 { $limit }沒有傳來事件。
flag-recovering = 已排入重新啟動後的復原佇列。
flag-live = 不過仍有執行正在進行。
flag-clock-skew = 它的時間落在未來，表示某處的時鐘不準。

advice-stale = 這不一定代表當機或工作遺失。傳送訊息就能清除這個狀態；重設也可以，但對話會重新開始。「中止執行」則沒有效果。
advice-waiting = 請在這裡或 OpenClaw 中回應它的要求。
advice-unverified = 請確認另一個處理程序或子代理程式是否仍在運作。
advice-hidden-run = 請查看最新的訊息，確認它是否仍在運作。若卡住了，請重新啟動閘道：「中止執行」對這次執行沒有效果。
advice-silent = 費時的工具呼叫也可能這麼久沒有動靜。若執行卡住了，請將它中止。
