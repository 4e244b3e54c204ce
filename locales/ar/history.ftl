database-damaged = تلفت إحدى قواعد بيانات runvitals، وربما ضاع بعض سجلاتها. الملف التالف محفوظ باسم { $path }. انقله أو احذفه لإزالة هذه الملاحظة.
database-disk-full = القرص ممتلئ، لذا لا يستطيع runvitals الكتابة في { $path }. حرّر بعض المساحة.
database-newer-version = كُتب الملف { $path } بإصدار أحدث من runvitals، وقد تُرك كما هو. حدّث runvitals.
database-unusable = لا يستطيع runvitals الكتابة في { $path }.
database-in-memory = تستمر المراقبة والإشعارات. وسيضيع ما يُسجَّل في الأثناء إن توقف runvitals قبل إصلاح ذلك.
tab-history = السجل
history-off = لا يُسجَّل شيء للعرض التجريبي أو لملف محفوظ.
history-unavailable = تعذّر تحميل السجل، لذا قد يكون المعروض قديمًا. تجري إعادة المحاولة.
history-span = الفترة
history-chart = عمليات التشغيل حسب نتيجتها
history-now = الآن
chart-gap = قد تنقص عمليات تشغيل
history-begins = السجل مكتمل بدءًا من { $time } فقط.
history-failing-jobs = المهام الأكثر فشلًا
history-failing-sessions = الجلسات الأكثر فشلًا
history-failures =
    { $count ->
        [zero] لا حالات فشل
        [one] حالة فشل واحدة
        [two] حالتا فشل
        [few] { $n } حالات فشل
        [many] { $n } حالة فشل
       *[other] { $n } حالة فشل
    }
history-events = ما حدث
history-new = منذ آخر اطلاع لك ({ $ago })
history-earlier = قبل ذلك
history-nothing = لم يُسجَّل أي فشل أو تنبيه أو فجوة.
history-more = عرض المزيد
history-rest = هناك المزيد. يعرض الأمر runvitals history --json السجل كله.
history-open = ما زال قائمًا.
history-resolved = تم الحل. المدة: { $duration }.
history-acknowledged = تم الاطلاع عليه بواسطة { $name }.
history-action = { $target }، بواسطة { $name }
history-prune = إزالة الأرشيفات
gap = فجوة
gap-down = تعذّرت قراءة المصدر (المدة: { $duration })
gap-down-still = ما زالت قراءة المصدر متعذرة (المدة: { $duration })
gap-stopped = كان runvitals متوقفًا (المدة: { $duration })
gap-stopped-still = ما زال runvitals متوقفًا عن المراقبة (المدة: { $duration })
gap-interrupted = تعطّل runvitals أو جهازه (المدة: { $duration })
gap-filled = استُكملت عمليات التشغيل في هذه الفترة من سجلات البوابة. قد تنقص بعض التنبيهات.
gap-unfilled = قد تنقص عمليات تشغيل وتنبيهات من هذه الفترة.
mark-help-shared = يسري هذا على كل من يستخدم لوحة التحكم هذه، حتى التشغيل التالي للجلسة.
mark-refused = تعذّر حفظ التغيير، فتم التراجع عنه.
