alerts-failing = การแจ้งเตือนส่งไปไม่ถึง { $name }
alerts-heartbeat-failing = ฮาร์ตบีตส่งไปไม่ถึงปลายทาง
alerts-fault-refused = ปลายทางปฏิเสธคำขอ
alerts-fault-unreachable = ติดต่อปลายทางไม่ได้
alerts-fault-timeout = ปลายทางไม่ตอบกลับภายในเวลาที่กำหนด
alerts-fault-command = คำสั่งของปลายทางล้มเหลว
alerts-fault-secret = ที่อยู่หรือโทเค็นของปลายทางใช้ไม่ได้
