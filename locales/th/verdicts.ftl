### Thai. Model-translated, and not reviewed by a native speaker.
### Stale = สถานะค้าง, Blocked = ไปต่อไม่ได้, Waiting = รอคนตอบ, Failed = ล้มเหลว,
### session = เซสชัน, run = การรัน, gateway = เกตเวย์, grace = ระยะผ่อนผัน, archive = เก็บถาวร (verb), ไฟล์เก็บถาวร (file).

facet-stale = สถานะค้าง
facet-blocked = ไปต่อไม่ได้
facet-unknown = ไม่ทราบ
facet-running = กำลังรัน
facet-queued = อยู่ในคิว
facet-failed = ล้มเหลว
facet-timeout = หมดเวลา
facet-killed = ถูกบังคับหยุด
facet-done = เสร็จสิ้น
facet-idle = ว่าง
facet-waiting = รอคนตอบ
facet-unverified = ยังไม่ยืนยัน
facet-silent = เงียบ
facet-recovering = กำลังกู้คืน
facet-live = ยังรันอยู่
facet-clock-skew = เวลาไม่ตรง
confidence-probable = สันนิษฐาน

reason-live-run = เกตเวย์รายงานว่ามีการรันที่ทำงานอยู่จริง
reason-live-events = การรันกำลังส่งอีเวนต์
reason-live-request = การรันได้ส่งคำขอมา และคำขอนั้นยังรอคำตอบอยู่
reason-unfinished-run = เกตเวย์ไม่แสดงการรันที่ทำงานอยู่ แต่มีการรันหนึ่งเริ่มขึ้นหลังเกตเวย์เริ่มทำงาน และบันทึกการตรวจสอบไม่ระบุว่าจบแล้ว
reason-live-subagent = มีเอเจนต์ย่อยกำลังทำงานให้
reason-external-runtime = เซสชัน ACP อาจรันอยู่ในโปรเซสอื่น จึงไม่ถือเป็น “สถานะค้าง” ในทุกกรณี
reason-within-grace = ขณะนี้ไม่มีการรันจริง แต่ยังอยู่ในระยะผ่อนผัน { $limit }
reason-stale-proven = ระบุว่ากำลังรัน แต่เกตเวย์ยืนยันว่าไม่มีอะไรรันอยู่ กิจกรรมล่าสุด: { $ago }
reason-stale-unproven = ระบุว่ากำลังรัน แต่ไม่พบการรันจริง กิจกรรมล่าสุด: { $ago }
reason-stale-watched = ระบุว่ากำลังรัน แต่ไม่มีการรันจริงมานานกว่า { $limit }
reason-stale-undated = ระบุว่ากำลังรัน แต่ไม่พบการรันจริง
reason-blocked-by-event = การรันล่าสุดจบลงโดยไม่มีผลลัพธ์ที่ใช้ได้
reason-blocked-by-audit = บันทึกการตรวจสอบระบุว่าการรันล่าสุดจบลงโดยไม่มีผลลัพธ์ที่ใช้ได้
reason-blocked-by-error-text = ข้อผิดพลาดตรงกับที่ OpenClaw แจ้งเมื่อการรันจบลงโดยไม่มีผลลัพธ์ที่ใช้ได้
reason-stored-stale = แหล่งข้อมูลรายงานเองว่าเป็น “สถานะค้าง”
reason-stored-blocked = แหล่งข้อมูลรายงานว่าการรันล่าสุดจบลงโดยไม่มีผลลัพธ์ที่ใช้ได้
reason-stored-unknown = แหล่งข้อมูลระบุว่า “{ $word }” ซึ่ง runvitals เวอร์ชันนี้ไม่รู้จัก
reason-stored-queued = การรันกำลังรอคิว
reason-stored-failed = การรันล่าสุดล้มเหลว
reason-stored-interrupted = การรันล่าสุดถูกขัดจังหวะ
reason-stored-timeout = การรันล่าสุดใช้เวลาถึงขีดจำกัด
reason-stored-killed = การรันล่าสุดถูกหยุดก่อนเสร็จ
reason-stored-done = การรันล่าสุดเสร็จสิ้นแล้ว
reason-stored-idle = ไม่มีบันทึกการรัน

doubt-idleness-unproven = แหล่งข้อมูลนี้ยืนยันไม่ได้ว่าเซสชันว่างอยู่
doubt-no-time = แถวนี้ไม่มีข้อมูลเวลา
doubt-end-recorded = มีบันทึกว่าการรันจบแล้ว จึงอาจหยุดชั่วคราวเพื่อรอเอเจนต์ย่อย

waiting-for-approval = มีคำสั่งรอการอนุมัติ
waiting-for-question = มีคำถามรอคำตอบ
waiting-for-goal = ต้องมีคนเข้ามาช่วย เป้าหมายจึงจะดำเนินต่อได้
waiting-for-attention = เอเจนต์ขอให้เข้ามาดู
waiting-for-observer = ตัวสังเกตการณ์ของเกตเวย์พบว่าเซสชันกำลังรอคนตอบ
waiting-for-stuck = ตัวสังเกตการณ์ของเกตเวย์พบว่าเซสชันติดขัด
flag-unverified-external = ไม่มีกิจกรรมมานานกว่า { $limit }
flag-unverified-run = การรันนั้นเริ่มมานานกว่า { $limit }
flag-unverified-subagent = แต่เอเจนต์ย่อยที่ระบุไว้จบการทำงานหมดแล้ว
flag-silent = การรันไม่ได้ส่งอีเวนต์มานานกว่า { $limit }
flag-recovering = อยู่ในคิวกู้คืนหลังรีสตาร์ต
flag-live = แต่ยังมีการรันที่ทำงานอยู่จริง
flag-clock-skew = เวลาของเซสชันอยู่ในอนาคต แสดงว่ามีนาฬิกาบางเครื่องไม่ตรง

advice-stale = สถานะนี้ไม่ได้แปลว่าระบบล่มหรืองานสูญหายเสมอไป ล้างสถานะได้ด้วยการส่งข้อความ หรือด้วยการรีเซ็ตซึ่งจะเริ่มบทสนทนาใหม่ ส่วน “ยุติการรัน” ไม่มีผล
advice-waiting = ตอบสิ่งที่เซสชันขอ ได้ทั้งที่นี่และใน OpenClaw
advice-unverified = ตรวจสอบว่าโปรเซสอื่นหรือเอเจนต์ย่อยยังทำงานอยู่หรือไม่
advice-hidden-run = อ่านข้อความล่าสุดเพื่อดูว่ายังทำงานอยู่หรือไม่ หากติดขัด ให้รีสตาร์ตเกตเวย์ เพราะ “ยุติการรัน” ไม่มีผลกับการรันนี้
advice-silent = การเรียกเครื่องมือที่ใช้เวลานานอาจเงียบได้นานเท่านี้ หากการรันติดขัด ให้ยุติการรัน
