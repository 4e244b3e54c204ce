not-running = runvitals หยุดทำงาน โปรดโหลดหน้านี้ใหม่เพื่อลองอีกครั้ง
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = ปิด
cancel = ยกเลิก
tabs-label = มุมมอง
tab-overview = ภาพรวม
tab-sessions = เซสชัน
tab-jobs = งานตามกำหนดเวลา
tab-storage = พื้นที่เก็บข้อมูล

link-connecting = กำลังเชื่อมต่อ
link-loading = กำลังโหลด
link-live = เรียลไทม์
link-old = ไม่อัปเดต
link-down = ขาดการเชื่อมต่อ
link-on-disk = บนดิสก์
link-saved = ไฟล์ที่บันทึกไว้
link-demo = สาธิต
source-version = OpenClaw { $version }
source-updated = อัปเดตล่าสุด { $ago }
source-sign-out = ออกจากระบบ

notice-demo-title = สาธิต: เซสชันเหล่านี้เป็นข้อมูลสมมติ
notice-demo = หากต้องการดูเซสชันของคุณ ให้รัน runvitals บนเครื่องที่ตั้งค่า OpenClaw ไว้ หรือระบุที่อยู่เกตเวย์ของคุณ:
notice-saved = นี่คือรายการที่บันทึกไว้ ({ $ago }) ซึ่งแสดงสถานะ ณ เวลานั้น
notice-saved-undated = ไฟล์นี้ไม่ระบุเวลาที่สร้าง จึงประเมินเสมือนเป็นข้อมูลปัจจุบัน หากเป็นไฟล์เก่า การรันที่ปกติในตอนนั้นอาจแสดงเป็น “สถานะค้าง”
notice-fallback = เกตเวย์ไม่ทำงาน จึงอ่านเซสชันเหล่านี้จากไดเรกทอรีสถานะ { $name }
notice-frozen = ผลประเมินเหล่านี้หยุดอยู่ที่การอัปเดตครั้งล่าสุด ({ $ago })
notice-retry = จะลองใหม่ในอีก { $duration }
notice-retrying = กำลังลองใหม่
opening-code-used = ลิงก์แบบใช้ครั้งเดียวสำหรับเปิดเบราว์เซอร์ถูกใช้ไปแล้ว หากคุณไม่ได้เป็นผู้ใช้ลิงก์นั้น ผู้อื่นบนเครื่องนี้อาจเข้าถึงได้ โปรดเริ่ม runvitals ใหม่ด้วย --no-open
copy = คัดลอก
copied = คัดลอกแล้ว

outlook-set-aside = มีปัญหา { $n } รายการที่รับทราบหรือเลื่อนเตือนไว้
outlook-all-clear = ทุกอย่างปกติ
outlook-nothing-found-then = ไม่มีสิ่งที่ต้องตรวจสอบในไฟล์นี้
outlook-cannot-tell = บอกไม่ได้ว่าทุกอย่างปกติหรือไม่
outlook-loading = กำลังอ่านเซสชัน…
coverage-whole = ตรวจครบทั้ง { $n } เซสชันแล้ว
coverage-partial = ตรวจแล้ว { $n } เซสชัน และอาจยังมีอีก
coverage-unknown = มี { $n } เซสชันที่ runvitals ไม่รู้จักสถานะ
coverage-empty = แหล่งข้อมูลนี้ไม่มีเซสชัน

findings-label = ปัญหาที่พบ
findings-show = แสดงปัญหาที่พบ
finding-open = เปิดเซสชัน
finding-copy = คัดลอกคำสั่ง
finding-similar = มี { $n } เซสชันที่พบปัญหานี้
finding-follow = มีปัญหา { $n } รายการที่เกิดจากเรื่องนี้
show-more = แสดงเพิ่มเติม ({ $n })

running-title = กำลังรันอยู่ตอนนี้
running-tool = กำลังใช้ { $tool }

jobs-none = ไม่มีงานตามกำหนดเวลา
jobs-unknown = อ่านงานตามกำหนดเวลาจากแหล่งข้อมูลนี้ไม่ได้
job-name = งาน
job-last-run = การรันล่าสุด
job-next-run = การรันครั้งถัดไป
job-outcome-ok = สำเร็จ
job-outcome-error = ล้มเหลว
job-outcome-skipped = ถูกข้าม
job-outcome-none = ยังไม่มี
job-due-in = อีก { $duration }
job-was-due = ถึงกำหนดไปแล้ว ({ $ago })
job-off = ปิดอยู่
job-unscheduled = ไม่ได้กำหนดเวลา

empty-hint = เซสชันจะปรากฏที่นี่ทันทีที่เอเจนต์เริ่มรัน

chart-title = การรันล่าสุดของแต่ละเซสชันในช่วง { $span }
chart-bar = ตั้งแต่ { $time } เสร็จสิ้น: { $done } ไม่เสร็จ: { $unfinished } ไปต่อไม่ได้: { $blocked }
chart-unfinished = ไม่เสร็จ

settings = การตั้งค่า
settings-language = ภาษา
settings-language-auto = ตามเบราว์เซอร์
settings-language-failed = โหลดภาษานั้นไม่ได้ คอนโซลจึงแสดงเป็นภาษาอังกฤษ
settings-theme = ธีม
settings-theme-auto = ตามระบบ
settings-theme-light = สว่าง
settings-theme-dark = มืด
settings-utc = แสดงเวลาเป็น UTC
settings-notify = แจ้งเตือนเมื่อพบปัญหาใหม่
settings-notify-denied = เบราว์เซอร์ไม่อนุญาตการแจ้งเตือนจากหน้านี้
notification-title = { $status }: { $name }

keys-title = แป้นพิมพ์ลัด
keys-search = ค้นหา
keys-move = แถวถัดไปหรือก่อนหน้า
keys-ends = แถวแรกหรือแถวสุดท้าย
keys-open = เปิดรายละเอียดหรือขยายกลุ่ม
keys-check = เลือกแถว
keys-close = ปิดรายละเอียดหรือล้างการเลือก
keys-help = แสดงรายการนี้

connect-title = เชื่อมต่อกับเกตเวย์ OpenClaw ของคุณ
connect-intro = หน้านี้สื่อสารกับเกตเวย์โดยตรง และจะขอเพียงสิทธิ์อ่าน เว้นแต่คุณอนุญาตการดำเนินการ
connect-url = ที่อยู่เกตเวย์
connect-secret = โทเค็นหรือรหัสผ่าน
connect-secret-help = ส่งไปยังเกตเวย์นี้เท่านั้นและไม่ถูกจัดเก็บ เบราว์เซอร์นี้จะเก็บไว้อย่างมากเพียงโทเค็นอุปกรณ์แบบอ่านอย่างเดียว
connect-grace = ระยะผ่อนผัน (วินาที)
connect-grace-help = ระยะเวลาที่เซสชันซึ่งระบุว่ากำลังรันจะไม่มีการรันจริงได้ ก่อนถือว่าเป็น “สถานะค้าง”
connect-actions = อนุญาตการดำเนินการ
connect-actions-help = ขอสิทธิ์ผู้ดูแลระบบเพื่อดูคำขออนุมัติและดำเนินการกับเซสชัน มีผลจนกว่าจะโหลดหน้านี้ใหม่
connect-submit = เชื่อมต่อ
connect-url-malformed = นี่ไม่ใช่ที่อยู่เกตเวย์ รูปแบบที่ถูกต้องเป็นเช่น ws://127.0.0.1:18789
connect-url-has-credentials = นำชื่อผู้ใช้และรหัสผ่านออกจากที่อยู่ แล้วป้อนโทเค็นหรือรหัสผ่านด้านล่าง
connect-url-exposed = ที่อยู่นี้จะส่งโทเค็นหรือรหัสผ่านทางอินเทอร์เน็ตโดยไม่เข้ารหัส โปรดใช้ wss:// หรือที่อยู่เครือข่ายส่วนตัวของเกตเวย์
