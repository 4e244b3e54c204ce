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
gateway-busy-title = เกตเวย์ไม่รับการเชื่อมต่อในขณะนี้
starting-fix = ไม่ต้องทำอะไร เพียงรอสักครู่
token-missing-title = เกตเวย์ต้องใช้โทเค็น
token-rejected-title = เกตเวย์ปฏิเสธโทเค็น
give-token-fix =
    { $place ->
        [page] ป้อนค่า gateway.auth.token จาก openclaw.json ของเกตเวย์
       *[server] โทเค็นคือค่า gateway.auth.token ใน openclaw.json ของเกตเวย์ หาก openclaw.json ของเครื่องนี้มีโทเค็นของเกตเวย์นี้อยู่ ให้แก้ไขที่นั่น หากไม่มี ให้ตั้งค่า OPENCLAW_GATEWAY_TOKEN แล้วเริ่ม runvitals ใหม่
    }
password-missing-title = เกตเวย์ต้องใช้รหัสผ่าน
password-rejected-title = เกตเวย์ปฏิเสธรหัสผ่าน
give-password-fix =
    { $place ->
        [page] ป้อนค่า gateway.auth.password จาก openclaw.json ของเกตเวย์
       *[server] รหัสผ่านคือค่า gateway.auth.password ใน openclaw.json ของเกตเวย์ หาก openclaw.json ของเครื่องนี้มีรหัสผ่านของเกตเวย์นี้อยู่ ให้แก้ไขที่นั่น หากไม่มี ให้ตั้งค่า OPENCLAW_GATEWAY_PASSWORD แล้วเริ่ม runvitals ใหม่
    }
device-token-rejected-title = เกตเวย์ไม่ยอมรับโทเค็นของอุปกรณ์นี้แล้ว
device-token-rejected-fix =
    { $place ->
        [page] โทเค็นถูกเพิกถอนหรือแทนที่ ป้อนโทเค็นหรือรหัสผ่านของเกตเวย์เพื่อเข้าสู่ระบบอีกครั้ง
       *[server] โทเค็นถูกเพิกถอนหรือแทนที่ ตั้งค่า OPENCLAW_GATEWAY_TOKEN หรือ OPENCLAW_GATEWAY_PASSWORD แล้วเริ่ม runvitals ใหม่
    }
scope-mismatch-title = โทเค็นของอุปกรณ์นี้ไม่มีสิทธิ์ตามที่ runvitals ขอ
scope-mismatch-fix = ตัวโทเค็นยังใช้ได้ โปรดเชื่อมต่อด้วยโทเค็นหรือรหัสผ่านของเกตเวย์หนึ่งครั้ง แล้วอนุมัติคำขอหากปรากฏที่นี่:
secret-not-configured-title = เกตเวย์ไม่มีโทเค็นหรือรหัสผ่านของตัวเอง
secret-not-configured-fix = จะไม่มีใครเข้าสู่ระบบได้จนกว่าจะตั้งค่า ใน openclaw.json ของเกตเวย์ ให้ตั้ง gateway.auth.token หรือ gateway.auth.password ให้ตรงกับ gateway.auth.mode แล้วรีสตาร์ตเกตเวย์
unauthorized-title = เกตเวย์ไม่อนุญาตการเชื่อมต่อนี้
unauthorized-fix = สาเหตุอาจไม่ใช่โทเค็น หากเชื่อมต่อผ่านพร็อกซี ให้ตรวจสอบ gateway.trustedProxies และตรวจสอบว่าผู้ใช้ของพร็อกซีได้รับอนุญาต ล็อกของเกตเวย์ระบุสาเหตุไว้:
verified-user-required-title = เกตเวย์ต้องทราบว่าใครกำลังเชื่อมต่อ
verified-user-required-fix = เกตเวย์กำหนดบทบาทเป็นรายบุคคล โทเค็นของอุปกรณ์จึงไม่เพียงพอ โปรดเชื่อมต่อผ่านพร็อกซีที่เกตเวย์เชื่อถือหรือ Tailscale หรือใช้โทเค็นหรือรหัสผ่านของเกตเวย์
identity-header-required-title = พร็อกซีไม่ได้แจ้งเกตเวย์ว่าใครกำลังเชื่อมต่อ
identity-header-required-fix = ใช้ที่อยู่ของพร็อกซีแทนที่อยู่ของเกตเวย์ และตรวจสอบว่าพร็อกซีเพิ่มเฮดเดอร์ระบุตัวตนในคำขอ WebSocket โทเค็นใช้แทนเฮดเดอร์เหล่านี้ไม่ได้
tailscale-rejected-title = เกตเวย์ยืนยันตัวตน Tailscale ของคุณไม่ได้
tailscale-rejected-fix = ใช้ที่อยู่ Tailscale Serve ของเกตเวย์จากอุปกรณ์ที่มีบุคคลเข้าสู่ระบบอยู่ หรือใช้โทเค็นหรือรหัสผ่านของเกตเวย์ ตรวจสอบบนทั้งสองเครื่อง:
signature-rejected-title = เกตเวย์ปฏิเสธลายเซ็นของอุปกรณ์นี้
signature-rejected-fix = สาเหตุไม่ใช่โทเค็น หากยังเป็นเช่นนี้ ให้ตรวจสอบว่านาฬิกาของเกตเวย์เดินสม่ำเสมอและไม่มีพร็อกซีแก้ไขข้อความ WebSocket แล้วอัปเดต runvitals ดูรายละเอียดได้ในล็อกของเกตเวย์:
proxy-refused-title = การเชื่อมต่อถูกปฏิเสธก่อนถึงแฮนด์เชกของเกตเวย์
proxy-refused-fix = พร็อกซีที่อยู่หน้าเกตเวย์น่าจะต้องการให้เข้าสู่ระบบ ใน openclaw.json ของเครื่องนี้ ให้ตั้ง gateway.remote.url เป็นที่อยู่นี้ และตั้ง gateway.remote.edgeAuth เป็นเฮดเดอร์ของพร็อกซี
rate-limited-title = เกตเวย์ระงับการเข้าสู่ระบบเพราะล้มเหลวหลายครั้งเกินไป
rate-limited-fix = ตรวจสอบโทเค็นหรือรหัสผ่าน แล้วรอสักสองสามนาทีจนกว่าจะปลดล็อก
pairing-required-title = ต้องจับคู่อุปกรณ์นี้ก่อน
pairing-required-fix = อนุมัติอุปกรณ์บนเครื่องของเกตเวย์ แล้ว runvitals จะเชื่อมต่อเอง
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
server-gone-fix = โปรแกรมที่ให้บริการหน้านี้หยุดทำงาน หรือเครือข่ายขัดข้อง หน้านี้จะเชื่อมต่อใหม่เองเมื่อ runvitals ทำงาน:
link-expired-title = เบราว์เซอร์นี้ยังไม่ได้เข้าสู่ระบบ
link-expired-fix = ต้องใช้ลิงก์ที่ runvitals แสดงตอนเริ่มทำงานครั้งล่าสุด หรือลิงก์จาก “runvitals access add” หากคุณเคยเข้าสู่ระบบไว้ สิทธิ์นั้นสิ้นสุดแล้ว
