filters-label = กรองตามสถานะ
search-label = ค้นหาเซสชัน
search-placeholder = ค้นหาคีย์ ป้ายกำกับ เอเจนต์ โมเดล
filters-more = ตัวกรอง
filters-clear = ล้างตัวกรอง
filters-hide-attention = ตัวกรองซ่อนเซสชันที่ต้องตรวจสอบไว้ { $n } เซสชัน
filters-matches = ตรงกับเงื่อนไข { $n } เซสชัน
filter-only = เฉพาะ { $value }
filter-exclude = ยกเว้น { $value }
filter-excluded = ไม่รวม { $value }
filter-remove = นำตัวกรองนี้ออก
dimension-source = แหล่งข้อมูล
dimension-agent = เอเจนต์
dimension-kind = ประเภท
dimension-runtime = รันไทม์

table-label = เซสชัน
column-status = สถานะ
column-session = เซสชัน
column-reason = เหตุผล
column-model = เอเจนต์และโมเดล
column-activity = กิจกรรมล่าสุด
table-no-match = ไม่มีเซสชันที่ตรงกับตัวกรอง
table-select-all = เลือกทุกเซสชันที่ตรงกับเงื่อนไข
table-select = เลือก { $name }
table-group = { $n } เซสชันที่คล้ายกัน
selection-count = เลือกแล้ว { $n } รายการ
selection-clear = ล้างการเลือก

session-muted = ปิดเตือน
session-muted-help = การตั้งค่าปิดเตือนเซสชันนี้ไว้ จึงไม่นับปัญหาของเซสชันนี้

mark-acknowledge = รับทราบ
mark-snooze = เลื่อนเตือน { $duration }
mark-undo = เตือนอีกครั้ง
mark-acknowledged = รับทราบแล้ว
mark-snoozed = เลื่อนเตือนถึง { $time }
mark-help = มีผลเฉพาะในเบราว์เซอร์นี้ จนกว่าเซสชันจะรันครั้งถัดไป

detail-label = รายละเอียดเซสชัน
detail-gone = เซสชันนี้ไม่อยู่ในรายการ อาจถูกลบหรือเก็บถาวรไปแล้ว
detail-next = สิ่งที่ควรทำ
detail-nothing-to-do = ไม่ต้องทำอะไร
detail-read-only =
    { $place ->
        [page] คอนโซลนี้เป็นแบบอ่านอย่างเดียว หากต้องการดำเนินการจากที่นี่ ให้ออกจากระบบแล้วเชื่อมต่อใหม่โดยอนุญาตการดำเนินการ
       *[server] คอนโซลนี้เป็นแบบอ่านอย่างเดียว หากต้องการดำเนินการจากที่นี่ ให้เริ่ม runvitals ด้วย --allow-actions
    }
detail-stock-link = เปิดใน OpenClaw
detail-evidence = หลักฐาน
presence-present = มี
presence-absent = ไม่มี
presence-unknown = ไม่ทราบ
clue-live-run = การรันที่ทำงานอยู่จริง
clue-activity = กิจกรรมที่ runvitals พบ
clue-subagent = เอเจนต์ย่อยที่ทำงานอยู่
clue-external = รันไทม์ภายนอก (ACP)
clue-end = บันทึกว่าการรันจบแล้ว
clue-aborted = บันทึกว่าการรันถูกยุติ
clue-blocked = บันทึกว่าการรันไปต่อไม่ได้
clue-approval = คำขอที่รออนุมัติ
clue-question = คำถามที่รอคำตอบ
detail-facts = รายละเอียด
fact-shown = สถานะที่แสดง
fact-stored = สถานะที่บันทึกไว้
fact-none = ไม่มี
fact-rule = กฎ
fact-started = เริ่มรัน
fact-ended = จบการรัน
fact-model = โมเดล
fact-session-id = ID เซสชัน
fact-error = ข้อผิดพลาดล่าสุด
detail-limits = เกณฑ์เวลา
limit-grace = ไม่มีการรันจริง จนเป็น “สถานะค้าง”
limit-silence = ไม่มีอีเวนต์ จนเป็น “เงียบ”
limit-external = รันภายนอกและไม่มีกิจกรรม จนเป็น “ยังไม่ยืนยัน”
detail-transitions = การเปลี่ยนแปลงที่พบ
detail-no-transitions = ยังไม่มีตั้งแต่เปิดหน้านี้
detail-became = เปลี่ยนเป็น
detail-parent = เซสชันแม่
detail-children = เซสชันย่อย
detail-messages = ข้อความล่าสุด
detail-no-messages = ไม่มีข้อความ
role-user = ผู้ใช้
role-assistant = ผู้ช่วย
role-tool = เครื่องมือ
role-other = ระบบ
