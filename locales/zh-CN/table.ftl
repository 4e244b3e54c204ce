filters-label = 按状态筛选
search-label = 搜索会话
search-placeholder = 搜索键、标签、智能体、模型
filters-more = 筛选
filters-clear = 清除筛选
filters-hide-attention = 筛选条件隐藏了 { $n } 个需要关注的会话。
filters-matches = { $n } 个会话符合条件。
filter-only = 仅 { $value }
filter-exclude = 排除 { $value }
filter-excluded = 不含 { $value }
filter-remove = 移除此筛选条件
dimension-source = 数据源
dimension-agent = 智能体
dimension-kind = 类型
dimension-runtime = 运行时

table-label = 会话
column-status = 状态
column-session = 会话
column-reason = 原因
column-model = 智能体和模型
column-activity = 最近活动
table-no-match = 没有符合筛选条件的会话。
table-select-all = 选择所有符合条件的会话
table-select = 选择 { $name }
table-group = { $n } 个相似会话
selection-count = 已选 { $n } 个
selection-clear = 清除选择

session-muted = 已屏蔽
session-muted-help = 配置屏蔽了此会话，因此其告警不计入总数。

mark-acknowledge = 确认告警
mark-snooze = 暂缓{ $duration }
mark-undo = 恢复告警
mark-acknowledged = 已确认
mark-snoozed = 已暂缓至 { $time }
mark-help = 仅在此浏览器中有效，直到该会话下次运行。

detail-label = 会话详情
detail-gone = 此会话不在列表中，可能已被删除或归档。
detail-next = 处理建议
detail-nothing-to-do = 无需处理。
detail-read-only =
    { $place ->
        [page] 此控制台为只读。如需在此操作，请退出登录，并在允许操作后重新连接。
       *[server] 此控制台为只读。如需在此操作，请使用 --allow-actions 启动 runvitals。
    }
detail-stock-link = 在 OpenClaw 中打开
detail-evidence = 判定依据
presence-present = 有
presence-absent = 无
presence-unknown = 未知
clue-live-run = 活跃运行
clue-activity = runvitals 观测到的活动
clue-subagent = 活跃的子智能体
clue-external = 外部运行时（ACP）
clue-end = 运行结束的记录
clue-aborted = 运行被中止的记录
clue-blocked = 运行受阻的记录
clue-approval = 待处理的审批
clue-question = 待回答的问题
detail-facts = 详情
fact-shown = 显示的状态
fact-stored = 存储的状态
fact-none = 无
fact-rule = 规则
fact-started = 运行开始
fact-ended = 运行结束
fact-model = 模型
fact-session-id = 会话 ID
fact-error = 最近的错误
detail-limits = 阈值
limit-grace = 无活跃运行多久后判为“状态残留”
limit-silence = 无事件多久后判为“静默”
limit-external = 外部会话无活动多久后判为“未核实”
detail-transitions = 观测到的变化
detail-no-transitions = 打开此页面以来没有变化。
detail-became = 变为
detail-parent = 父会话
detail-children = 子会话
detail-messages = 最近的消息
detail-no-messages = 没有消息。
role-user = 用户
role-assistant = 助手
role-tool = 工具
role-other = 系统
