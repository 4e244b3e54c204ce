### Simplified Chinese. Model-translated, and not reviewed by a native speaker.
### Stale = 状态残留, Blocked = 受阻, Waiting = 待回应, Failed = 失败,
### session = 会话, run = 运行, gateway = 网关, grace = 宽限期, archive = 归档.

facet-stale = 状态残留
facet-blocked = 受阻
facet-unknown = 未知
facet-running = 运行中
facet-queued = 排队中
facet-failed = 失败
facet-timeout = 已超时
facet-killed = 强制结束
facet-done = 已完成
facet-idle = 空闲
facet-waiting = 待回应
facet-unverified = 未核实
facet-silent = 静默
facet-recovering = 恢复中
facet-live = 有活跃运行
facet-clock-skew = 时钟偏差
confidence-probable = 疑似

reason-live-run = 网关报告有活跃运行。
reason-live-events = 其运行正在发送事件。
reason-live-request = 其运行发出了请求，该请求仍待回应。
reason-unfinished-run = 网关未列出活跃运行，但网关启动后曾有一次运行开始，而审计日志中没有它结束的记录。
reason-live-subagent = 有子智能体正在为其工作。
reason-external-runtime = ACP 会话可能在其他进程中运行，因此不会被判定为“状态残留”。
reason-within-grace = 目前没有活跃运行，但仍在{ $limit }的宽限期内。
reason-stale-proven = 标记为运行中，但网关确认实际并未运行。最近活动：{ $ago }。
reason-stale-unproven = 标记为运行中，但未观测到活跃运行。最近活动：{ $ago }。
reason-stale-watched = 标记为运行中，但已超过{ $limit }没有活跃运行。
reason-stale-undated = 标记为运行中，但未观测到活跃运行。
reason-blocked-by-event = 上次运行已结束，没有产生可用结果。
reason-blocked-by-audit = 审计日志显示，上次运行已结束，没有产生可用结果。
reason-blocked-by-error-text = 其错误信息正是 OpenClaw 在运行结束却无可用结果时给出的那一条。
reason-stored-stale = 数据源本身将其报告为“状态残留”。
reason-stored-blocked = 数据源报告，上次运行已结束，没有产生可用结果。
reason-stored-unknown = 数据源给出的状态是“{ $word }”，此版本的 runvitals 无法识别。
reason-stored-queued = 正在排队等待运行。
reason-stored-failed = 上次运行失败。
reason-stored-interrupted = 上次运行被中断。
reason-stored-timeout = 上次运行达到了时间上限。
reason-stored-killed = 上次运行在完成前被停止。
reason-stored-done = 上次运行已完成。
reason-stored-idle = 没有运行记录。

doubt-idleness-unproven = 此数据源无法证实会话处于空闲状态。
doubt-no-time = 该行没有时间信息。
doubt-end-recorded = 其运行已有结束记录，可能是为等待子智能体而暂停。

waiting-for-approval = 有命令等待批准。
waiting-for-question = 有问题等待回答。
waiting-for-goal = 其目标需要人工介入才能继续。
waiting-for-attention = 智能体请求关注。
waiting-for-observer = 网关的观察器发现它在等待人工回应。
waiting-for-stuck = 网关的观察器发现它卡住了。
flag-unverified-external = 已超过{ $limit }没有活动。
flag-unverified-run = 该运行开始至今已超过{ $limit }。
flag-unverified-subagent = 但它列出的子智能体均已结束。
flag-silent = 其运行已超过{ $limit }未发送事件。
flag-recovering = 已进入重启恢复队列。
flag-live = 但仍有活跃运行。
flag-clock-skew = 其时间晚于当前时间，说明某处的时钟不准。

advice-stale = 这不一定意味着崩溃或工作丢失。发送消息即可清除此状态；重置也可以，但对话会从头开始。“中止运行”无法清除此状态。
advice-waiting = 请在此处或 OpenClaw 中回应它的请求。
advice-unverified = 请检查另一个进程或子智能体是否仍在工作。
advice-hidden-run = 请查看其最新消息，确认它是否仍在工作。如果已卡住，请重启网关：“中止运行”对此运行无效。
advice-silent = 耗时较长的工具调用也可能静默这么久。如果运行已卡住，请将其中止。
