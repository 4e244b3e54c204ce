terminal-ago = { $duration }ที่แล้ว
terminal-second = { $n } วินาที
terminal-minute = { $n } นาที
terminal-hour = { $n } ชั่วโมง
terminal-day = { $n } วัน
terminal-probable = { $status } (สันนิษฐาน)
terminal-connected = เชื่อมต่อแล้ว จำนวนเซสชัน: { $n }
column-label = ป้ายกำกับ

check-none-found = ไม่พบรายการใด
check-outdated = รายการนี้เก่ากว่าระยะผ่อนผัน จึงอาจมีการรันที่กลายเป็น “สถานะค้าง” ไปแล้วหลังจากนั้น
terminal-hidden = ตัวกรองของคุณซ่อนปัญหาไว้ { $n } รายการ
terminal-next = ขั้นตอนถัดไป: { $step }
terminal-more = และมีลักษณะเดียวกันอีก { $n } รายการ ดูได้ด้วย --json
check-matches = มี { $n } รายการที่ตรงกับ --fail-on
