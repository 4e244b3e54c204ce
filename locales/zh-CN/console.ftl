not-running = runvitals 已停止。请刷新页面重试。
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = 关闭
cancel = 取消
tabs-label = 视图
tab-overview = 概览
tab-sessions = 会话
tab-jobs = 定时任务
tab-storage = 存储

link-connecting = 正在连接
link-loading = 正在加载
link-live = 实时
link-old = 更新停滞
link-down = 已断开
link-on-disk = 磁盘数据
link-saved = 已保存的文件
link-demo = 演示
source-version = OpenClaw { $version }
source-updated = 更新于{ $ago }
source-sign-out = 退出登录

notice-demo-title = 演示：这些会话均为虚构
notice-demo = 要查看自己的会话，请在已配置 OpenClaw 的机器上运行 runvitals，或指定网关地址：
notice-saved = 这是{ $ago }保存的列表，显示的是当时的情况。
notice-saved-undated = 此文件未注明生成时间，因此按当前数据判定。如果文件较旧，当时正常的运行可能显示为“状态残留”。
notice-fallback = 网关不可用，这些会话读取自其状态目录 { $name }。
notice-frozen = 判定结果停留在上次更新时（{ $ago }）。
notice-retry = { $duration }后重试。
notice-retrying = 正在重试。
opening-code-used = 用于打开浏览器的一次性链接已被使用。如果不是你本人使用的，本机上的其他人可能已获得访问权限：请使用 --no-open 重新启动 runvitals。
copy = 复制
copied = 已复制

outlook-set-aside = { $n } 个告警已确认或已暂缓
outlook-all-clear = 一切正常
outlook-nothing-found-then = 此文件中没有需要关注的内容
outlook-cannot-tell = 无法判断是否一切正常
outlook-loading = 正在读取会话…
coverage-whole = 已检查全部 { $n } 个会话。
coverage-partial = 已检查 { $n } 个会话，可能还有更多。
coverage-unknown = 有 { $n } 个会话的状态是 runvitals 无法识别的。
coverage-empty = 数据源中没有会话。

findings-label = 告警
findings-show = 显示告警
finding-open = 打开会话
finding-copy = 复制命令
finding-similar = { $n } 个会话存在此问题
finding-follow = 由此引发 { $n } 个告警
show-more = 显示更多（{ $n }）

running-title = 正在运行
running-tool = 正在使用 { $tool }

jobs-none = 没有定时任务。
jobs-unknown = 无法从此数据源读取定时任务。
job-name = 任务
job-last-run = 上次运行
job-next-run = 下次运行
job-outcome-ok = 成功
job-outcome-error = 失败
job-outcome-skipped = 已跳过
job-outcome-none = 暂无
job-due-in = { $duration }后
job-was-due = 本应在{ $ago }运行
job-off = 已停用
job-unscheduled = 未安排

empty-hint = 智能体一开始运行，会话就会显示在这里。

chart-title = 各会话的最近一次运行（过去{ $span }）
chart-bar = 自 { $time } 起。已完成：{ $done }。未完成：{ $unfinished }。受阻：{ $blocked }。
chart-unfinished = 未完成

settings = 设置
settings-language = 语言
settings-language-auto = 跟随浏览器
settings-language-failed = 无法加载该语言，控制台将以英语显示。
settings-theme = 主题
settings-theme-auto = 跟随系统
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-utc = 以 UTC 显示时间
settings-notify = 有新告警时通知我
settings-notify-denied = 浏览器不允许此页面发送通知。
notification-title = { $status }：{ $name }

keys-title = 键盘快捷键
keys-search = 搜索
keys-move = 下一行或上一行
keys-ends = 第一行或最后一行
keys-open = 打开详情或展开分组
keys-check = 选中该行
keys-close = 关闭详情或清除选择
keys-help = 显示此列表

connect-title = 连接到 OpenClaw 网关
connect-intro = 此页面直接与网关通信。除非你允许操作，否则只申请读取权限。
connect-url = 网关地址
connect-secret = 令牌或密码
connect-secret-help = 仅发送给此网关，不会保存。此浏览器至多保留一个只读的设备令牌。
connect-grace = 宽限期（秒）
connect-grace-help = 运行中的会话没有活跃运行多久之后，会被判定为“状态残留”。
connect-actions = 允许操作
connect-actions-help = 申请管理员权限，用于查看审批请求和操作会话。刷新页面后失效。
connect-submit = 连接
connect-url-malformed = 这不是网关地址。格式应类似于 ws://127.0.0.1:18789。
connect-url-has-credentials = 请从地址中去掉用户名和密码，并在下方输入凭据。
connect-url-exposed = 这会使凭据未经加密就通过互联网发送。请使用 wss:// 或网关的内网地址。
