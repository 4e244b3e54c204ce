facet-starting = กำลังเริ่ม

reason-wake-grace = คอนเทนเนอร์เพิ่งเริ่มทำงาน และยังไม่ได้ล้างการรับงานครั้งก่อน
reason-claim-live = คอนเทนเนอร์กำลังประมวลผลข้อความ
reason-claim-stuck = รับข้อความไปประมวลผลแล้ว ({ $ago }) แต่ไม่มีสัญญาณการทำงานนับจากนั้น
reason-silent-too-long = คอนเทนเนอร์ไม่มีสัญญาณการทำงานมานานกว่า { $limit }
reason-claim-orphaned = ยังมีข้อความที่ถูกรับไปประมวลผล แต่ไม่พบคอนเทนเนอร์ที่รันอยู่
reason-due = มีข้อความรอรับไปประมวลผล
reason-retries-exhausted = ข้อความล่าสุดล้มเหลวทุกครั้งที่ลองใหม่
reason-nothing-due = ไม่มีข้อความที่ถึงกำหนดประมวลผล
reason-closed = เซสชันปิดแล้ว
reason-unreadable = อ่านฐานข้อมูลของเซสชันไม่ได้
nanoclaw-host-stopped = โฮสต์ NanoClaw ไม่ได้ทำงานอยู่
nanoclaw-loop = กำลังรีสตาร์ตวนซ้ำ: คอนเทนเนอร์หยุดที่ข้อความเดิมแล้ว { $n } ครั้ง

forecast-stop-in = หากยังไม่มีสัญญาณการทำงาน โฮสต์จะหยุดคอนเทนเนอร์ในอีกประมาณ { $duration }
forecast-stop-now = โฮสต์มีกำหนดหยุดคอนเทนเนอร์ภายในหนึ่งนาที
forecast-wake = โฮสต์มีกำหนดเริ่มคอนเทนเนอร์ภายในหนึ่งนาที
forecast-retry-next = ถัดไปเป็นการลองใหม่ครั้งที่ { $retry } จาก { $most } ครั้ง
forecast-retry-in = จะลองใหม่ครั้งที่ { $retry } จาก { $most } ครั้งในอีกประมาณ { $duration }
forecast-give-up = ลองใหม่ครบจำนวนแล้ว ข้อความนี้จึงจะล้มเหลว

advice-nanoclaw-stale = โฮสต์น่าจะลองประมวลผลข้อความใหม่เอง หากผ่านไปสองสามนาทีแล้วไม่มีอะไรเปลี่ยน ให้ตรวจสอบว่า NanoClaw ทำงานอยู่
advice-nanoclaw-blocked = หาสาเหตุใน logs/nanoclaw.error.log แล้วส่งข้อความอีกครั้ง ระบบจะไม่ลองใหม่ให้อีก
advice-nanoclaw-queued = มีข้อความรอนานเกินไป โปรดตรวจสอบว่า NanoClaw ทำงานอยู่และเริ่มคอนเทนเนอร์ได้
advice-nanoclaw-loop = ดูสาเหตุที่คอนเทนเนอร์หยุดซ้ำๆ ได้ใน logs/nanoclaw.error.log

nanoclaw-container = คอนเทนเนอร์
nanoclaw-container-running = กำลังรัน
nanoclaw-container-stopped = หยุดแล้ว
nanoclaw-claim = เวลาที่รับงาน
nanoclaw-heartbeat = ฮาร์ตบีตล่าสุด
nanoclaw-heartbeat-none = ไม่มี
nanoclaw-tool = เครื่องมือที่ใช้อยู่
nanoclaw-retries = การลองใหม่
nanoclaw-retries-used = { $retry } จาก { $most }
nanoclaw-verdict = ผลประเมินของโฮสต์
nanoclaw-verdict-ok = ปกติ
nanoclaw-verdict-claim-stuck = ติดขัดหลังรับงาน
nanoclaw-verdict-silent-too-long = เงียบนานเกินไป

warning-unreadable-sessions = ฐานข้อมูลของ { $n } เซสชันถูกใช้งานอยู่ สูญหาย หรือเสียหาย
blind-spot-host = NanoClaw เวอร์ชันนี้ไม่บันทึกว่าโฮสต์ทำงานอยู่หรือไม่

column-source = แหล่งข้อมูล
source-about = { $name }: { $text }
source-secret-fix = ตั้งโทเค็นหรือรหัสผ่านของแหล่งข้อมูลนี้ในไฟล์ที่ระบุให้ --config แล้วเริ่ม runvitals ใหม่
source-certificate-fix = หากเป็นใบรับรองที่ลงนามเอง ให้ตั้ง tlsFingerprint ของแหล่งข้อมูลนี้ในไฟล์ที่ระบุให้ --config ดูค่าได้โดยรันคำสั่งนี้บนเครื่องของเกตเวย์:
