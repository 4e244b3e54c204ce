alerts-failing = Thông báo không đến được { $name }.
alerts-heartbeat-failing = Heartbeat không đến được nơi nhận.
alerts-fault-refused = Nơi nhận đã từ chối yêu cầu.
alerts-fault-unreachable = Không kết nối được tới nơi nhận.
alerts-fault-timeout = Nơi nhận không phản hồi kịp.
alerts-fault-command = Lệnh của nơi nhận đã thất bại.
alerts-fault-secret = Không dùng được địa chỉ hoặc token của nơi nhận.
