### Japanese. Model-translated, and not reviewed by a native speaker.
### Stale = 実体なし, Blocked = 続行不能, Waiting = 対応待ち, Failed = 失敗,
### session = セッション, run = 実行, gateway = ゲートウェイ, grace = 猶予時間, archive = アーカイブ.

facet-stale = 実体なし
facet-blocked = 続行不能
facet-unknown = 不明
facet-running = 実行中
facet-queued = 順番待ち
facet-failed = 失敗
facet-timeout = タイムアウト
facet-killed = 強制終了
facet-done = 完了
facet-idle = アイドル
facet-waiting = 対応待ち
facet-unverified = 未検証
facet-silent = 無反応
facet-recovering = 復旧中
facet-live = 実行あり
facet-clock-skew = 時刻ずれ
confidence-probable = 推定

reason-live-run = ゲートウェイがアクティブな実行を報告しています。
reason-live-events = 実行からイベントが届いています。
reason-live-request = 実行からリクエストがあり、まだ保留中です。
reason-unfinished-run = ゲートウェイの一覧にアクティブな実行はありませんが、ゲートウェイの起動後に始まった実行があり、監査ログにその終了の記録がありません。
reason-live-subagent = サブエージェントが作業しています。
reason-external-runtime = ACP セッションは別のプロセスで動くことがあるため、「実体なし」とは判定しません。
reason-within-grace = 現在アクティブな実行はありませんが、猶予時間（{ $limit }）の範囲内です。
reason-stale-proven = 記録上は実行中ですが、何も実行されていないことをゲートウェイが確認しています。最終活動：{ $ago }。
reason-stale-unproven = 記録上は実行中ですが、アクティブな実行は見つかりませんでした。最終活動：{ $ago }。
reason-stale-watched = 記録上は実行中ですが、アクティブな実行がないまま { $limit }を超えました。
reason-stale-undated = 記録上は実行中ですが、アクティブな実行は見つかりませんでした。
reason-blocked-by-event = 最後の実行は、使える結果がないまま終了しました。
reason-blocked-by-audit = 監査ログによると、最後の実行は使える結果がないまま終了しました。
reason-blocked-by-error-text = 実行が使える結果のないまま終了したときに OpenClaw が返すエラーが記録されています。
reason-stored-stale = ソース自体が「実体なし」と報告しています。
reason-stored-blocked = ソースによると、最後の実行は使える結果がないまま終了しました。
reason-stored-unknown = ソースは「{ $word }」と報告していますが、このバージョンの runvitals では認識できません。
reason-stored-queued = 実行の順番を待っています。
reason-stored-failed = 最後の実行は失敗しました。
reason-stored-interrupted = 最後の実行は中断されました。
reason-stored-timeout = 最後の実行は制限時間に達しました。
reason-stored-killed = 最後の実行は完了前に停止されました。
reason-stored-done = 最後の実行は完了しました。
reason-stored-idle = 実行の記録はありません。

doubt-idleness-unproven = このソースでは、セッションがアイドル状態かどうかを確定できません。
doubt-no-time = この行には時刻がありません。
doubt-end-recorded = 実行の終了が記録されているため、サブエージェントを待って一時停止している可能性があります。

waiting-for-approval = コマンドが承認を待っています。
waiting-for-question = 回答待ちの質問があります。
waiting-for-goal = 目標を先に進めるには人の対応が必要です。
waiting-for-attention = エージェントが確認を求めています。
waiting-for-observer = ゲートウェイのオブザーバーは、人の対応待ちと判断しています。
waiting-for-stuck = ゲートウェイのオブザーバーは、行き詰まっていると判断しています。
flag-unverified-external = 活動がないまま { $limit }を超えました。
flag-unverified-run = その実行の開始から { $limit }を超えました。
flag-unverified-subagent = ただし、記載されているサブエージェントはすべて終了しています。
flag-silent = 実行からイベントが届かないまま { $limit }を超えました。
flag-recovering = 再起動後の復旧キューに入っています。
flag-live = ただし、アクティブな実行があります。
flag-clock-skew = 時刻が未来になっています。どこかの時計がずれています。

advice-stale = クラッシュや作業の消失が起きたとは限りません。メッセージを送るか、リセットすると解消します（リセットすると会話は最初からになります）。「実行を中止」では解消しません。
advice-waiting = ここか OpenClaw で、求められている内容に応じてください。
advice-unverified = 別のプロセスやサブエージェントがまだ動いているか確認してください。
advice-hidden-run = 最新のメッセージを読んで、まだ動いているか確認してください。行き詰まっている場合は、ゲートウェイを再起動してください。この実行は「実行を中止」では止められません。
advice-silent = 時間のかかるツール呼び出しでも、この程度は反応がないことがあります。実行が行き詰まっている場合は中止してください。
