not-running = توقف runvitals. أعد تحميل الصفحة للمحاولة مجددًا.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }؟) runvitals
title-cannot-tell = (؟) runvitals
close = إغلاق
cancel = إلغاء
tabs-label = طرق العرض
tab-overview = نظرة عامة
tab-sessions = الجلسات
tab-jobs = المهام
tab-storage = التخزين
link-connecting = جارٍ الاتصال
link-loading = جارٍ التحميل
link-live = مباشر
link-old = التحديث متوقف
link-down = غير متصل
link-on-disk = على القرص
link-saved = ملف محفوظ
link-demo = عرض تجريبي
source-version = OpenClaw { $version }
source-updated = آخر تحديث: { $ago }
source-sign-out = تسجيل الخروج
notice-demo-title = عرض تجريبي: هذه الجلسات غير حقيقية
notice-demo = لعرض جلساتك، شغّل runvitals على الجهاز الذي أُعدّ عليه OpenClaw، أو زوّده بعنوان بوابتك:
notice-saved = هذه قائمة محفوظة أُنشئت { $ago }، وتعرض الوضع كما كان حينها.
notice-saved-undated = هذا الملف بلا تاريخ، لذا تُحسب حالاته بحسب الوقت الحالي. فإن كان قديمًا، فقد تبدو «راكدة» جلسةٌ كان تشغيلها سليمًا حينها.
notice-fallback = البوابة متوقفة، لذا قُرئت هذه الجلسات من مجلد حالتها: { $name }.
notice-frozen = هذه البيانات قديمة. آخر تحديث: { $ago }.
notice-retry = المتبقي على المحاولة التالية: { $duration }.
notice-retrying = تجري إعادة المحاولة الآن.
opening-code-used = سبق استخدام الرابط الذي يفتح المتصفح، وهو صالح لمرة واحدة. إن لم تكن أنت من استخدمه، فقد يملك شخص آخر على هذا الجهاز إمكانية الوصول. نفّذ «runvitals access revoke owner»، ثم أعد تشغيل runvitals مع ‎--no-open‎.
copy = نسخ
copied = تم النسخ
outlook-set-aside =
    { $count ->
        [zero] لا تنبيهات تم الاطلاع عليها أو تأجيلها
        [one] تنبيه واحد تم الاطلاع عليه أو تأجيله
        [two] تنبيهان تم الاطلاع عليهما أو تأجيلهما
        [few] { $n } تنبيهات تم الاطلاع عليها أو تأجيلها
        [many] { $n } تنبيهًا تم الاطلاع عليها أو تأجيلها
       *[other] { $n } تنبيه تم الاطلاع عليها أو تأجيلها
    }
outlook-all-clear = كل شيء على ما يرام
outlook-nothing-found-then = لا شيء في هذا الملف يستدعي الانتباه
outlook-cannot-tell = يتعذر التأكد من سلامة الوضع
outlook-loading = جارٍ قراءة الجلسات…
coverage-whole =
    { $count ->
        [zero] لم تُفحص أي جلسة.
        [one] فُحصت جلسة واحدة.
        [two] فُحصت الجلستان كلتاهما.
        [few] فُحصت كل الجلسات ({ $n }).
        [many] فُحصت كل الجلسات ({ $n }).
       *[other] فُحصت كل الجلسات ({ $n }).
    }
coverage-partial =
    { $count ->
        [zero] لم تُفحص أي جلسة. قد تكون هناك جلسات.
        [one] فُحصت جلسة واحدة. قد يكون هناك المزيد.
        [two] فُحصت جلستان. قد يكون هناك المزيد.
        [few] فُحصت { $n } جلسات. قد يكون هناك المزيد.
        [many] فُحصت { $n } جلسة. قد يكون هناك المزيد.
       *[other] فُحصت { $n } جلسة. قد يكون هناك المزيد.
    }
coverage-unknown =
    { $count ->
        [zero] لا جلسات بحالة لا يعرفها runvitals.
        [one] جلسة واحدة بحالة لا يعرفها runvitals.
        [two] جلستان بحالة لا يعرفها runvitals.
        [few] { $n } جلسات بحالة لا يعرفها runvitals.
        [many] { $n } جلسة بحالة لا يعرفها runvitals.
       *[other] { $n } جلسة بحالة لا يعرفها runvitals.
    }
coverage-empty = لا توجد جلسات.
findings-label = التنبيهات
findings-show = عرض التنبيهات
finding-open = فتح الجلسة
finding-copy = نسخ الأمر
finding-similar =
    { $count ->
        [zero] لا جلسات بها هذه المشكلة
        [one] جلسة واحدة بها هذه المشكلة
        [two] جلستان بهما هذه المشكلة
        [few] { $n } جلسات بها هذه المشكلة
        [many] { $n } جلسة بها هذه المشكلة
       *[other] { $n } جلسة بها هذه المشكلة
    }
finding-follow =
    { $count ->
        [zero] لا تنبيهات ناتجة عن هذا
        [one] تنبيه واحد ناتج عن هذا
        [two] تنبيهان ناتجان عن هذا
        [few] { $n } تنبيهات ناتجة عن هذا
        [many] { $n } تنبيهًا ناتجًا عن هذا
       *[other] { $n } تنبيه ناتج عن هذا
    }
finding-link-ended = انتهت المشكلة التي يشير إليها هذا الرابط.
finding-link-unlisted = المشكلة التي يشير إليها هذا الرابط ليست في القائمة، لكن runvitals لا يستطيع التأكد من انتهائها.
show-more = عرض المزيد ({ $n })
running-title = قيد التشغيل الآن
running-tool = يستخدم { $tool }
jobs-none = لا مهام مجدولة.
jobs-unknown = تعذّرت قراءة المهام من هذا المصدر.
job-name = المهمة
job-last-run = آخر تشغيل
job-next-run = التشغيل التالي
job-outcome-ok = نجح
job-outcome-error = فشل
job-outcome-skipped = تم التخطي
job-outcome-none = لا يوجد بعد
job-due-in = المتبقي: { $duration }
job-was-due = حان موعده { $ago }
job-off = معطّلة
job-unscheduled = غير مجدولة
empty-hint = تظهر الجلسات هنا فور تشغيل أي وكيل.
chart-title = آخر تشغيل لكل جلسة (الفترة: { $span })
chart-bar = بدءًا من { $time }. مكتملة: { $done }. غير مكتملة: { $unfinished }. متعثرة: { $blocked }.
chart-unfinished = غير مكتملة
settings = الإعدادات
settings-language = اللغة
settings-language-auto = حسب المتصفح
settings-language-failed = تعذّر تحميل تلك اللغة، لذا تظهر لوحة التحكم بالإنجليزية.
settings-theme = المظهر
settings-theme-auto = حسب النظام
settings-theme-light = فاتح
settings-theme-dark = داكن
settings-utc = عرض الأوقات بتوقيت UTC
settings-notify = إشعاري بالتنبيهات الجديدة
settings-notify-denied = لا يسمح المتصفح بالإشعارات من هذه الصفحة.
notification-title = { $status }: { $name }
keys-title = اختصارات لوحة المفاتيح
keys-search = بحث
keys-move = الصف التالي أو السابق
keys-ends = الصف الأول أو الأخير
keys-open = فتح التفاصيل أو توسيع مجموعة
keys-check = تحديد الصف
keys-close = إغلاق التفاصيل أو مسح التحديد
keys-help = عرض هذه القائمة
connect-title = الاتصال ببوابة OpenClaw
connect-intro = تتصل هذه الصفحة بالبوابة مباشرةً، ولا تطلب سوى القراءة ما لم تسمح بالإجراءات.
connect-url = عنوان البوابة
connect-secret = الرمز المميز أو كلمة المرور
connect-secret-help = يُرسل إلى هذه البوابة وحدها ولا يُخزَّن. أقصى ما يحتفظ به هذا المتصفح رمز جهاز للقراءة فقط.
connect-grace = مهلة السماح بالثواني
connect-grace-help = المدة التي يمكن أن تبقى فيها جلسة قيد التشغيل بلا تشغيل نشط قبل أن تُصنَّف «راكدة».
connect-actions = السماح بالإجراءات
connect-actions-help = يطلب صلاحية المسؤول لعرض طلبات الموافقة وتنفيذ إجراءات على الجلسات. يسري ذلك حتى تعيد تحميل الصفحة.
connect-submit = اتصال
connect-url-malformed = هذا ليس عنوان بوابة. يجب أن يكون على غرار ws://127.0.0.1:18789.
connect-url-has-credentials = أزل اسم المستخدم وكلمة المرور من العنوان، وأدخل الرمز المميز أو كلمة المرور أدناه.
connect-url-exposed = سيؤدي ذلك إلى إرسال بيانات الدخول عبر الإنترنت دون تشفير. استخدم ‎wss://‎ أو عنوان البوابة على الشبكة الخاصة.
