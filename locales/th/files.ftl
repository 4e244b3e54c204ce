open-file = เปิดไฟล์
open-title = ดูตัวอย่างไฟล์ที่บันทึกไว้
open-intro = ลากไฟล์มาวางในหน้านี้ เลือกไฟล์ หรือวางเนื้อหาของไฟล์ การประเมินทำในเบราว์เซอร์นี้โดยไม่มีการอัปโหลดใดๆ
open-formats = รองรับผลลัพธ์ของ sessions.list เอาต์พุตของ openclaw sessions --json ที่เก็บ sessions.json และไฟล์ส่งออกของ runvitals
open-pick = เลือกไฟล์
open-paste-label = วาง JSON
open-paste-submit = ดูตัวอย่างข้อความ
pasted-text = ข้อความที่วาง
preview-close = ปิดตัวอย่าง

file-error-title = อ่าน { $name } ไม่ได้
file-error-dismiss = ปิด
file-empty-fix = ไม่มีเนื้อหา โปรดบันทึกใหม่ และตรวจสอบว่าคำสั่งที่เขียนไฟล์ทำงานสำเร็จ
file-too-large-fix = ขนาดเกินขีดจำกัด { $megabytes } MB โปรดระบุพาธของไฟล์ให้ runvitals export ทีละเอเจนต์
file-cut-short-fix = เนื้อหาขาดกลางคัน โปรดบันทึกหรือคัดลอกใหม่ให้ครบ
file-not-json-fix = ไม่ใช่ JSON โปรดนำส่วนเกินที่อยู่ก่อนหรือหลัง JSON ออก
file-not-sessions-fix = เป็น JSON แต่ไม่ใช่รายการเซสชัน ที่เก็บเซสชัน หรือไฟล์ส่งออก
file-refusal-fix = มีเพียงข้อความปฏิเสธจากเกตเวย์ ไม่มีเซสชัน โปรดแก้ไขสาเหตุแล้วบันทึกใหม่
file-newer-export-fix = ไฟล์นี้ส่งออกจาก runvitals เวอร์ชันใหม่กว่า โปรดอัปเดตเพื่อเปิด
file-database-fix = เบราว์เซอร์อ่านฐานข้อมูล SQLite พร้อมล็อกไม่ได้ โปรดรันคำสั่งนี้บนเครื่องที่มีฐานข้อมูล แล้วเปิดไฟล์ที่ได้ หาก OpenClaw ไม่ได้อยู่ใน ~/.openclaw ให้ระบุไดเรกทอรีสถานะหรือพาธของฐานข้อมูล
file-unreadable-fix = เบราว์เซอร์อ่านไม่ได้ หากเป็นโฟลเดอร์ ให้เลือกไฟล์ที่อยู่ข้างใน

as-of-label = ณ เวลา
as-of-grace = ระยะผ่อนผัน (วินาที)
as-of-reset = คืนค่าเดิม
as-of-hint = ปรับเวลาหรือระยะผ่อนผันเพื่อดูว่าเซสชันใดจะกลายเป็น “สถานะค้าง”
as-of-moved = การจำลอง: ผลประเมินเหล่านี้อิงเวลาและระยะผ่อนผันที่เลือกไว้ โดยสมมติว่าไม่มีเหตุการณ์อื่นเกิดขึ้น

export-menu = ส่งออก
export-snapshot = สแนปช็อต (JSON)
export-redacted = สแนปช็อตแบบไม่มีชื่อ (JSON)
export-csv = สเปรดชีต (CSV)

last-snapshot = เบราว์เซอร์นี้เก็บสแนปช็อตของ { $name } ไว้ ({ $ago })
last-snapshot-open = เปิดสแนปช็อตล่าสุด
last-snapshot-forget = ล้างสแนปช็อต
