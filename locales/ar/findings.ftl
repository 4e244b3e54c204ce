### Arabic. Model-translated, and not reviewed by a native speaker.
### finding = تنبيه, job = مهمة, channel = قناة, provider = مزوّد, mute = كتم, delivery = تسليم.

outlook-findings =
    { $count ->
        [zero] لا شيء يستدعي الانتباه
        [one] أمر واحد يستدعي الانتباه
        [two] أمران يستدعيان الانتباه
        [few] { $n } أمور تستدعي الانتباه
        [many] { $n } أمرًا يستدعي الانتباه
       *[other] { $n } أمر يستدعي الانتباه
    }
findings-muted =
    { $count ->
        [zero] لا تنبيهات مكتومة في ملف الإعدادات.
        [one] تنبيه واحد مكتوم في ملف الإعدادات.
        [two] تنبيهان مكتومان في ملف الإعدادات.
        [few] { $n } تنبيهات مكتومة في ملف الإعدادات.
        [many] { $n } تنبيهًا مكتومًا في ملف الإعدادات.
       *[other] { $n } تنبيه مكتوم في ملف الإعدادات.
    }
finding-affects = المتأثر: { $list }
finding-sessions =
    { $count ->
        [zero] { $n } جلسة
        [one] جلسة واحدة
        [two] جلستان
        [few] { $n } جلسات
        [many] { $n } جلسة
       *[other] { $n } جلسة
    }
finding-jobs =
    { $count ->
        [zero] { $n } مهمة
        [one] مهمة واحدة
        [two] مهمتان
        [few] { $n } مهام
        [many] { $n } مهمة
       *[other] { $n } مهمة
    }
finding-since = بدأ { $ago }
checks-done = ما فُحص: { $list }.
checks-failed = ما تعذّر فحصه بالكامل: { $list }.
checks-not-offered = ما لا يعرضه هذا المصدر: { $list }.
check-name-sessions = الجلسات
check-name-jobs = المهام
check-name-channels = القنوات
check-name-deliveries = عمليات التسليم
check-name-agents = الوكلاء
check-name-approvals = الموافقات
list-separator = { "، " }
kind-refusing = ترفض الرسائل
kind-looping = في حلقة تكرار
kind-overrun = طال تشغيلها
kind-undelivered = لم يُسلَّم
kind-job-failing = مهمة فاشلة
kind-job-stuck = مهمة عالقة
kind-job-overdue = مهمة متأخرة
kind-job-disabled = مهمة معطّلة
kind-channel-down = قناة منقطعة
kind-provider-failing = فشل المزوّد
kind-agent-degraded = وكيل متوقف
finding-title-stale = الجلسة { $name } مسجّلة قيد التشغيل، لكن لا شيء يعمل
finding-title-blocked = لم تقدّم الجلسة { $name } إجابة صالحة
finding-title-failed = فشلت الجلسة { $name }
finding-title-refusing = الجلسة { $name } ترفض كل الرسائل
finding-title-waiting = الجلسة { $name } بانتظار ردك
finding-title-request = هناك طلب بانتظار ردك
finding-title-unverified = ربما توقفت الجلسة { $name }
finding-title-silent = الجلسة { $name } لا تحرز أي تقدم
finding-title-looping = الجلسة { $name } عالقة في حلقة تكرار
finding-title-overrun = طال تشغيل الجلسة { $name } أكثر من اللازم
finding-title-queued = في الجلسة { $name } رسالة لا يستلمها أحد
finding-title-undelivered = لم يُسلَّم أحد ردود الجلسة { $name }
finding-title-lost-replies =
    { $count ->
        [zero] لا ردود غير مسلَّمة
        [one] لم يُسلَّم رد واحد
        [two] لم يُسلَّم ردّان
        [few] لم تُسلَّم { $n } ردود
        [many] لم يُسلَّم { $n } ردًا
       *[other] لم يُسلَّم { $n } رد
    }
finding-title-job-failing = المهمة { $name } تفشل
finding-title-job-stuck = المهمة { $name } عالقة
finding-title-job-overdue = لم تبدأ المهمة { $name }
finding-title-job-disabled = عطّلت البوابة المهمة { $name }
finding-title-channel-down = القناة { $name } منقطعة
finding-title-provider-auth = رفض { $name } مفتاح API
finding-title-provider-billing = يُبلغ { $name } عن مشكلة في الدفع
finding-title-provider-rate-limit = نفدت الحصة لدى { $name }
finding-title-agent-degraded = الوكيل { $name } خارج الخدمة
cause-auth = رفض المزوّد المفتاح.
cause-billing = أبلغ المزوّد عن مشكلة في الدفع.
cause-rate-limit = تم بلوغ الحصة أو حد معدل الطلبات لدى المزوّد.
cause-context-overflow = لم يعد النموذج يتسع للمحادثة.
cause-timeout = انتهى الوقت المتاح.
cause-restart = انقطع العمل بسبب إعادة تشغيل البوابة.
cause-provider-error = ردّ المزوّد بخطأ.
why-empty-answer = أعطى آخر تشغيل لها إجابة فارغة.
why-tombstoned = لم تتمكن البوابة من استعادتها بعد إعادة التشغيل، وكفّت عن المحاولة.
why-provider-review = علّقها المزوّد للمراجعة.
why-request = هناك طلب موافقة أو سؤال يحتاج إلى رد، وجلسته غير معروفة.
why-silent-model = ينتظر تشغيلها النموذج منذ مدة تجاوزت الحد ({ $limit }).
why-silent-tool = ما زال تشغيلها داخل الأداة { $tool } منذ مدة تجاوزت الحد ({ $limit }).
why-looping =
    { $count ->
        [zero] استدعى تشغيلها الأداة { $tool } بالطريقة نفسها { $n } مرة على التوالي.
        [one] استدعى تشغيلها الأداة { $tool } بالطريقة نفسها مرة واحدة.
        [two] استدعى تشغيلها الأداة { $tool } بالطريقة نفسها مرتين على التوالي.
        [few] استدعى تشغيلها الأداة { $tool } بالطريقة نفسها { $n } مرات على التوالي.
        [many] استدعى تشغيلها الأداة { $tool } بالطريقة نفسها { $n } مرة على التوالي.
       *[other] استدعى تشغيلها الأداة { $tool } بالطريقة نفسها { $n } مرة على التوالي.
    }
why-overrun = تجاوزت مدة تشغيلها الحالي الحد ({ $limit }).
why-reply-owed = أجاب الوكيل، لكن الرد لم يصل إلى الدردشة.
why-reply-lost = أجاب الوكيل، لكن البوابة كفّت عن محاولة إرسال الرد.
why-lost-replies = كفّت البوابة عن محاولة الإرسال، ولا تذكر الجلسات المعنية.
why-job-failing =
    { $count ->
        [zero] لم يفشل أي تشغيل لها.
        [one] فشل آخر تشغيل لها.
        [two] فشلت آخر عمليتي تشغيل لها.
        [few] فشلت آخر { $n } عمليات تشغيل لها.
        [many] فشلت آخر { $n } عملية تشغيل لها.
       *[other] فشلت آخر { $n } عملية تشغيل لها.
    }
why-job-undelivered = نُفّذت، لكن تعذّر تسليم نتيجتها.
why-job-stuck = مسجّلة قيد التشغيل منذ مدة تجاوزت الحد ({ $limit })، ولا يوجد تشغيل نشط.
why-job-overdue = مضت على موعدها مدة تجاوزت الحد ({ $limit }).
why-job-disabled = لن تعمل مجددًا حتى تفعّلها.
why-channel-ended = لم تعد البوابة تحاول الاتصال بها، لذا لا تصل أي رسالة ولا تُرسل.
why-channel-down = هي غير متصلة منذ مدة تجاوزت الحد ({ $limit })، لذا لا تصل أي رسالة ولا تُرسل.
why-provider-failing = لم ينجح أي تشغيل لديه منذ ذلك الحين.
why-agent-degraded = تعمل البوابة من دونه، ولا يمكن فحص جلساته.
flag-unverified-proven = تُظهر سجلات البوابة أن لا شيء يعمل لهذه الجلسة.
reason-job-ok = نجح آخر تشغيل للمهمة { $name }.
reason-job-error = فشل آخر تشغيل للمهمة { $name }.
reason-job-skipped = تم تخطي آخر تشغيل للمهمة { $name }.
reason-job-running = المهمة { $name } مسجّلة قيد التشغيل.
reason-job-new = لم تُكمل المهمة { $name } أي تشغيل بعد.
next-auth = استبدل مفتاح المزوّد في OpenClaw، أو سجّل الدخول إلى المزوّد من جديد. ثم أعد محاولة ما فشل.
next-billing = أضف رصيدًا أو عالج مشكلة الدفع لدى المزوّد. ثم أعد محاولة ما فشل.
next-rate-limit = انتظر تجدد الحصة، أو ارفعها، أو عيّن نموذجًا احتياطيًا. ثم أعد محاولة ما فشل.
next-context-overflow = أرسل ‎/compact‎ لاختصار المحادثة، أو أعد تعيين الجلسة. ثم أعد إرسال الطلب.
next-timeout = تحقق من أن المزوّد يستجيب. إن كان العمل يحتاج وقتًا أطول فارفع الحد الزمني. ثم أعد المحاولة.
next-restart = تحقق إلى أين وصل العمل، ثم ابدأه من جديد. لن يُستأنف تلقائيًا.
next-provider-error = تحقق من اسم النموذج وإعداداته، ومن حالة المزوّد. ثم أعد المحاولة.
next-unknown = ابحث عن الخطأ في سجل البوابة، وأصلحه، ثم أعد المحاولة.
next-tombstoned = استعد الجلسة في OpenClaw، أو أعد تعيينها لبدء المحادثة من جديد.
next-provider-review = افتح الجلسة في OpenClaw لقراءة المراجعة. تابع من هناك، أو ابدأ جلسة جديدة.
next-silent-model = تحقق من أن المزوّد يستجيب. إن لم يستجب فاقطع التشغيل وأعد إرسال الطلب.
next-request = رُدّ عليه في الدردشة أو التطبيق الذي أُرسل فيه.
next-looping = اقطع التشغيل، فكل استدعاء يستهلك رموزًا. ثم أخبر الوكيل بما كان ينتظره.
next-overrun = اقرأ أحدث رسائلها. إن لم يكن هناك تقدم فاقطع التشغيل.
next-undelivered = تحقق من القناة. ثم اقرأ الرد في الجلسة وأرسله بنفسك.
next-lost-replies = تحقق من القنوات. لمعرفة الجلسات التي تخصها هذه الردود، شغّل runvitals على جهاز البوابة.
next-job-undelivered = تحقق من قناة المهمة ومن المستلم. ثم شغّل المهمة مجددًا.
next-job-stuck = أعد تشغيل البوابة. لن تعمل المهمة حتى ذلك الحين.
next-job-overdue = تحقق من أن البوابة تعمل، ومن عدم وجود مهمة أخرى تؤخر المجدوِل.
next-job-disabled = أصلح الخطأ الذي أدى إلى فشلها، ثم فعّل المهمة من جديد.
next-channel-down = تحقق من الرمز المميز للقناة أو تسجيل دخولها، ومن شبكتها. ثم أعد تشغيل القناة.
next-agent-degraded = أوقف البوابة، وأصلح قاعدة بيانات الوكيل، ثم شغّل البوابة من جديد.
