facet-starting = 启动中

reason-wake-grace = 容器刚刚启动，尚未清除之前的认领。
reason-claim-live = 容器正在处理消息。
reason-claim-stuck = { $ago }认领了一条消息，此后没有任何活动迹象。
reason-silent-too-long = 容器已超过{ $limit }没有活动迹象。
reason-claim-orphaned = 仍有消息处于认领状态，但未发现正在运行的容器。
reason-due = 有消息等待处理。
reason-retries-exhausted = 最新一条消息的所有重试均已失败。
reason-nothing-due = 当前没有需要处理的消息。
reason-closed = 会话已关闭。
reason-unreadable = 无法读取其数据库。
nanoclaw-host-stopped = NanoClaw 宿主进程未运行。
nanoclaw-loop = 已陷入重启循环：容器在处理同一条消息时已停止 { $n } 次。

forecast-stop-in = 如果仍无活动迹象，宿主进程将在约{ $duration }后将其停止。
forecast-stop-now = 宿主进程预计在一分钟内将其停止。
forecast-wake = 宿主进程预计在一分钟内启动容器。
forecast-retry-next = 接下来是第 { $retry } 次重试（最多 { $most } 次）。
forecast-retry-in = 预计约{ $duration }后进行第 { $retry } 次重试（最多 { $most } 次）。
forecast-give-up = 重试次数已用尽，该消息将以失败告终。

advice-nanoclaw-stale = 宿主进程应会自动重试该消息。如果几分钟后仍无变化，请检查 NanoClaw 是否在运行。
advice-nanoclaw-blocked = 请在 logs/nanoclaw.error.log 中查找原因，然后重新发送消息。该消息不会再自动重试。
advice-nanoclaw-queued = 有消息等待过久。请检查 NanoClaw 是否在运行，以及能否启动容器。
advice-nanoclaw-loop = 请在 logs/nanoclaw.error.log 中查找容器反复停止的原因。

nanoclaw-container = 容器
nanoclaw-container-running = 运行中
nanoclaw-container-stopped = 已停止
nanoclaw-claim = 消息认领时间
nanoclaw-heartbeat = 上次心跳
nanoclaw-heartbeat-none = 无
nanoclaw-tool = 当前工具
nanoclaw-retries = 重试次数
nanoclaw-retries-used = { $retry } / { $most }
nanoclaw-verdict = 宿主进程判定
nanoclaw-verdict-ok = 正常
nanoclaw-verdict-claim-stuck = 认领后卡住
nanoclaw-verdict-silent-too-long = 静默过久

warning-unreadable-sessions = { $n } 个会话的数据库被占用、缺失或已损坏。
blind-spot-host = 此版本的 NanoClaw 不记录其宿主进程是否在运行。

column-source = 数据源
source-about = { $name }：{ $text }
source-secret-fix = 请在 --config 指定的文件中设置此数据源的令牌或密码，然后重新启动 runvitals。
source-certificate-fix = 如果是自签名证书，请在 --config 指定的文件中设置此数据源的 tlsFingerprint。在网关所在的机器上运行以下命令可获取该值：
