filters-label = التصفية حسب الحالة
search-label = البحث في الجلسات
search-placeholder = ابحث بالاسم أو المفتاح أو النموذج أو الخطأ
filters-more = تصفية
filters-clear = مسح عوامل التصفية
filters-hide-attention =
    { $count ->
        [zero] لا تخفي التصفية أي جلسة تستدعي الانتباه.
        [one] تخفي التصفية جلسة واحدة تستدعي الانتباه.
        [two] تخفي التصفية جلستين تستدعيان الانتباه.
        [few] تخفي التصفية { $n } جلسات تستدعي الانتباه.
        [many] تخفي التصفية { $n } جلسة تستدعي الانتباه.
       *[other] تخفي التصفية { $n } جلسة تستدعي الانتباه.
    }
filters-matches =
    { $count ->
        [zero] لا جلسات مطابقة.
        [one] جلسة واحدة مطابقة.
        [two] جلستان مطابقتان.
        [few] { $n } جلسات مطابقة.
        [many] { $n } جلسة مطابقة.
       *[other] { $n } جلسة مطابقة.
    }
filter-only = { $value } فقط
filter-exclude = استبعاد { $value }
filter-excluded = عدا { $value }
filter-remove = إزالة عامل التصفية هذا
dimension-source = المصدر
dimension-agent = الوكيل
dimension-kind = النوع
dimension-runtime = بيئة التشغيل
table-label = الجلسات
column-status = الحالة
column-session = الجلسة
column-reason = الملخص
column-model = الوكيل والنموذج
column-activity = آخر نشاط
usage-running = مدة التشغيل حتى الآن: { $duration }
usage-ran = مدة التشغيل: { $duration }
usage-tokens =
    { $count ->
        [zero] { $n } رمز
        [one] رمز واحد
        [two] رمزان
        [few] { $n } رموز
        [many] { $n } رمزًا
       *[other] { $n } رمز
    }
table-no-match = لا جلسات تطابق عوامل التصفية.
table-select-all = تحديد كل الجلسات المطابقة
table-select = تحديد { $name }
table-group =
    { $count ->
        [zero] لا جلسات متشابهة
        [one] جلسة مشابهة واحدة
        [two] جلستان متشابهتان
        [few] { $n } جلسات متشابهة
        [many] { $n } جلسة متشابهة
       *[other] { $n } جلسة متشابهة
    }
selection-count =
    { $count ->
        [zero] لا جلسات محددة
        [one] جلسة واحدة محددة
        [two] جلستان محددتان
        [few] { $n } جلسات محددة
        [many] { $n } جلسة محددة
       *[other] { $n } جلسة محددة
    }
selection-clear = مسح التحديد
session-muted = مكتومة
session-muted-help = هذه الجلسة مكتومة في ملف الإعدادات، لذا لا تُحتسب تنبيهاتها.
mark-acknowledge = تأكيد الاطلاع
mark-snooze = تأجيل ({ $duration })
mark-undo = إعادة التنبيه
mark-acknowledged = تم الاطلاع
mark-snoozed = مؤجّل حتى { $time }
mark-help = يسري هذا في هذا المتصفح حتى التشغيل التالي للجلسة.
detail-label = تفاصيل الجلسة
detail-gone = هذه الجلسة ليست في القائمة. ربما حُذفت أو أُرشفت.
detail-next = ما العمل
detail-nothing-to-do = لا يلزم أي إجراء.
detail-read-only =
    { $place ->
        [page] لوحة التحكم هذه للقراءة فقط. لتنفيذ إجراءات من هنا، سجّل الخروج ثم اتصل مع السماح بالإجراءات.
       *[server] لوحة التحكم هذه للقراءة فقط. لتنفيذ إجراءات من هنا، شغّل runvitals مع الخيار ‎--allow-actions‎.
    }
detail-stock-link = فتح في OpenClaw
detail-evidence = الأدلة
presence-present = موجود
presence-absent = غير موجود
presence-unknown = غير معروف
clue-live-run = تشغيل نشط
clue-activity = نشاط رصده runvitals
clue-subagent = وكيل فرعي نشط
clue-external = بيئة تشغيل خارجية (ACP)
clue-end = سجل بانتهاء تشغيلها
clue-aborted = سجل بقطع تشغيلها
clue-blocked = سجل بتعثر تشغيلها
clue-approval = طلب موافقة معلّق
clue-question = سؤال معلّق
detail-facts = التفاصيل
fact-shown = الحالة المعروضة
fact-stored = الحالة المخزّنة
fact-none = لا يوجد
fact-rule = القاعدة
fact-started = بداية التشغيل
fact-ended = نهاية التشغيل
fact-model = النموذج
fact-session-id = معرّف الجلسة
fact-channel = القناة
fact-usage = الاستهلاك
fact-error = آخر خطأ
limit-grace = بلا تشغيل نشط، حتى تصبح «راكدة»
limit-silence = بلا أحداث، حتى تصبح «صامتة»
limit-external = خارجية وبلا نشاط، حتى تصبح «غير مؤكدة»
detail-transitions = التغييرات المرصودة
detail-no-transitions = لا تغييرات منذ فتح هذه الصفحة.
detail-became = أصبحت
detail-parent = الجلسة الأم
detail-children = الجلسات الفرعية
detail-messages = أحدث الرسائل
detail-no-messages = لا رسائل فيها.
role-user = المستخدم
role-assistant = المساعد
role-tool = الأداة
role-other = النظام
rows-left-out =
    { $count ->
        [zero] لا جلسات بانتظار التحميل.
        [one] لم تُحمَّل جلسة واحدة بعد.
        [two] لم تُحمَّل جلستان بعد.
        [few] لم تُحمَّل { $n } جلسات بعد.
        [many] لم تُحمَّل { $n } جلسة بعد.
       *[other] لم تُحمَّل { $n } جلسة بعد.
    }
