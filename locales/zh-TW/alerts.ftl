alerts-failing = 警示通知無法送達 { $name }。
alerts-heartbeat-failing = 心跳訊號無法送達。
alerts-fault-refused = 通知目標拒絕了要求。
alerts-fault-unreachable = 無法連上通知目標。
alerts-fault-timeout = 通知目標沒有及時回應。
alerts-fault-command = 通知目標的指令執行失敗。
alerts-fault-secret = 通知目標的位址或權杖無法使用。
