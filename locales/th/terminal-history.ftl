terminal-history-none = ยังไม่มีบันทึกใน { $path } ระบบจะเก็บประวัติขณะที่ runvitals serve ทำงาน
terminal-history-unreadable = อ่านประวัติใน { $path } ไม่ได้
terminal-history-unwritten = เขียนประวัติไม่ได้ และจะลองใหม่: { $error }
terminal-history-too-short = ต้องไม่น้อยกว่าหนึ่งวัน เช่น 90d
terminal-history-too-small = ต้องไม่น้อยกว่า 1mb เช่น 100mb
