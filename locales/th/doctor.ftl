unreachable-title = ติดต่อเกตเวย์ไม่ได้
unreachable-fix =
    { $place ->
        [page] ตรวจสอบว่าที่อยู่ถูกต้องและเกตเวย์ทำงานอยู่ หากเป็นเว็บไซต์ HTTPS ต้องอนุญาตให้เบราว์เซอร์เข้าถึงเครือข่ายภายในด้วย รันคำสั่งนี้บนเครื่องของเกตเวย์:
       *[server] ตรวจสอบว่าที่อยู่ถูกต้องและเกตเวย์ทำงานอยู่ รันคำสั่งนี้บนเครื่องของเกตเวย์:
    }
untrusted-certificate-title = ใบรับรองของเกตเวย์ไม่ได้รับความเชื่อถือ
untrusted-certificate-fix = หากเป็นใบรับรองที่ลงนามเอง ให้เริ่ม runvitals ด้วย --tls-fingerprint ตามด้วยค่า SHA-256 ของใบรับรอง ดูค่าได้โดยรันคำสั่งนี้บนเครื่องของเกตเวย์:
not-a-gateway-title = ที่อยู่นี้ไม่ใช่เกตเวย์ OpenClaw
not-a-gateway-fix = มีการตอบกลับ แต่ไม่ใช่แฮนด์เชกของ OpenClaw โปรดตรวจสอบพอร์ต และหากมีพร็อกซี ให้ตรวจสอบว่าส่งต่อ WebSocket ได้
connection-lost-title = การเชื่อมต่อกับเกตเวย์ขาดหาย
connection-lost-fix = เกตเวย์อาจกำลังรีสตาร์ต หากไม่กลับมา ให้รันคำสั่งนี้บนเครื่องของเกตเวย์:
unresponsive-title = เกตเวย์หยุดตอบสนอง
unresponsive-fix = เกตเวย์อาจรับภาระเกิน หรือคอมพิวเตอร์เครื่องนี้อาจเพิ่งอยู่ในโหมดสลีป หากไม่กลับมา ให้รันคำสั่งนี้บนเครื่องของเกตเวย์:
starting-title = เกตเวย์ยังเริ่มทำงานไม่เสร็จ
starting-fix = ไม่ต้องทำอะไร เพียงรอสักครู่

token-missing-title = เกตเวย์ต้องใช้โทเค็น
token-rejected-title = เกตเวย์ปฏิเสธโทเค็น
token-fix =
    { $place ->
        [page] ป้อนค่า gateway.auth.token จาก openclaw.json ของเกตเวย์
       *[server] ตั้ง OPENCLAW_GATEWAY_TOKEN เป็นค่า gateway.auth.token จาก openclaw.json ของเกตเวย์ แล้วเริ่ม runvitals ใหม่
    }
password-missing-title = เกตเวย์ต้องใช้รหัสผ่าน
password-rejected-title = เกตเวย์ปฏิเสธรหัสผ่าน
password-fix =
    { $place ->
        [page] ป้อนค่า gateway.auth.password จาก openclaw.json ของเกตเวย์
       *[server] ตั้ง OPENCLAW_GATEWAY_PASSWORD เป็นค่า gateway.auth.password จาก openclaw.json ของเกตเวย์ แล้วเริ่ม runvitals ใหม่
    }
device-token-rejected-title = เกตเวย์ไม่ยอมรับโทเค็นของอุปกรณ์นี้แล้ว
device-token-rejected-fix =
    { $place ->
        [page] โทเค็นถูกเพิกถอนหรือแทนที่ ป้อนโทเค็นหรือรหัสผ่านของเกตเวย์เพื่อเข้าสู่ระบบอีกครั้ง
       *[server] โทเค็นถูกเพิกถอนหรือแทนที่ ตั้งค่า OPENCLAW_GATEWAY_TOKEN หรือ OPENCLAW_GATEWAY_PASSWORD แล้วเริ่ม runvitals ใหม่
    }
rate-limited-title = เกตเวย์ระงับการเข้าสู่ระบบเพราะล้มเหลวหลายครั้งเกินไป
rate-limited-fix = ตรวจสอบโทเค็นหรือรหัสผ่าน แล้วรอสักสองสามนาทีจนกว่าจะปลดล็อก

pairing-required-title = ต้องจับคู่อุปกรณ์นี้ก่อน
pairing-required-fix = อนุมัติอุปกรณ์บนเครื่องของเกตเวย์ แล้วจะเชื่อมต่อได้ในการลองครั้งถัดไป
origin-refused-title = เกตเวย์ไม่อนุญาตต้นทาง (origin) ของหน้านี้
origin-refused-fix = เพิ่ม { $origin } ลงใน gateway.controlUi.allowedOrigins ใน openclaw.json ของเกตเวย์ โดยคงต้นทางเดิมไว้ แล้วรีสตาร์ตเกตเวย์:
missing-scope-title = อุปกรณ์นี้ไม่มีสิทธิ์อ่านเซสชัน
missing-scope-fix = เกตเวย์ให้เชื่อมต่อโดยไม่ได้ให้สิทธิ์ operator.read โปรดค้นหาอุปกรณ์ชื่อ runvitals แล้วนำออก จากนั้นเชื่อมต่ออีกครั้งเพื่อจับคู่ใหม่:
protocol-mismatch-title = เกตเวย์ใช้โปรโตคอลคนละเวอร์ชัน
protocol-mismatch-fix = เกตเวย์ต้องการโปรโตคอล { $theirs } แต่ runvitals ใช้ { $ours } โปรดอัปเดตฝั่งที่เก่ากว่า
protocol-unknown-fix = เกตเวย์ไม่รองรับโปรโตคอล { $ours } ที่ runvitals ใช้ โปรดอัปเดตฝั่งที่เก่ากว่า
refused-title = เกตเวย์ปฏิเสธการเชื่อมต่อ
list-failed-title = เกตเวย์แสดงรายการเซสชันไม่ได้
see-gateway-log-fix = ล็อกของเกตเวย์น่าจะระบุสาเหตุไว้ รันคำสั่งนี้บนเครื่องของเกตเวย์:

unreadable-title = อ่านแหล่งข้อมูลไม่ได้
unreadable-fix =
    { $place ->
        [page] หน้าที่ฝังคอนโซลนี้ต้องส่งผลลัพธ์ของ sessions.list มาให้
       *[server] แหล่งข้อมูลอาจอยู่ระหว่างการเขียน ระบบจะอ่านใหม่ทุกครั้งที่มีการเปลี่ยนแปลง
    }
server-gone-title = ติดต่อ runvitals ไม่ได้
server-gone-fix = โปรแกรมที่ให้บริการหน้านี้หยุดทำงาน หรือเครือข่ายขัดข้อง โปรดเริ่มโปรแกรมใหม่แล้วเปิดลิงก์ที่แสดง:
link-expired-title = ต้องเปิดหน้านี้ด้วยลิงก์ที่ runvitals แสดง
link-expired-fix = การเริ่มโปรแกรมแต่ละครั้งมีลิงก์เฉพาะที่ลงท้ายด้วย #token=… โปรดเปิดลิงก์ล่าสุดจากเทอร์มินัล
