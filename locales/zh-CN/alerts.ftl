alerts-failing = 告警通知无法送达 { $name }。
alerts-heartbeat-failing = 心跳无法送达。
alerts-fault-refused = 通知目标拒绝了请求。
alerts-fault-unreachable = 无法连接到通知目标。
alerts-fault-timeout = 通知目标未及时响应。
alerts-fault-command = 通知目标的命令执行失败。
alerts-fault-secret = 通知目标的地址或令牌无法使用。
