facet-starting = قيد البدء

reason-wake-grace = بدأت حاويتها للتو، ولم تُزل بعدُ حجزًا سابقًا.
reason-claim-live = حاويتها تعالج رسالة.
reason-claim-stuck = حُجزت رسالة للمعالجة { $ago }، ولا علامة حياة منذ ذلك الحين.
reason-silent-too-long = لم تُبدِ حاويتها أي علامة حياة لمدة تجاوزت الحد ({ $limit }).
reason-claim-orphaned = ما زالت هناك رسالة محجوزة، لكن لا تُعرف حاوية قيد التشغيل.
reason-due = هناك رسالة تنتظر الاستلام.
reason-retries-exhausted = فشلت أحدث رسائلها في كل محاولات الإعادة.
reason-nothing-due = لا رسائل حان موعدها.
reason-closed = الجلسة مغلقة.
reason-unreadable = تعذّرت قراءة قواعد بياناتها.
nanoclaw-host-stopped = مضيف NanoClaw لا يعمل.
nanoclaw-loop =
    { $count ->
        [zero] هي في حلقة إعادة تشغيل: توقفت حاويتها { $n } مرة عند الرسالة نفسها.
        [one] هي في حلقة إعادة تشغيل: توقفت حاويتها مرة واحدة عند الرسالة نفسها.
        [two] هي في حلقة إعادة تشغيل: توقفت حاويتها مرتين عند الرسالة نفسها.
        [few] هي في حلقة إعادة تشغيل: توقفت حاويتها { $n } مرات عند الرسالة نفسها.
        [many] هي في حلقة إعادة تشغيل: توقفت حاويتها { $n } مرة عند الرسالة نفسها.
       *[other] هي في حلقة إعادة تشغيل: توقفت حاويتها { $n } مرة عند الرسالة نفسها.
    }

forecast-stop-in = سيوقفها المضيف إن لم تظهر علامة حياة. المتبقي تقريبًا: { $duration }.
forecast-stop-now = يُتوقع أن يوقفها المضيف خلال دقيقة.
forecast-wake = يُتوقع أن يشغّل المضيف حاوية خلال دقيقة.
forecast-retry-next = التالي: محاولة الإعادة { $retry } من { $most }.
forecast-retry-in = المتبقي تقريبًا على محاولة الإعادة { $retry } من { $most }: { $duration }.
forecast-give-up = نفدت محاولات الإعادة، لذا ستفشل الرسالة.

advice-nanoclaw-stale = يُفترض أن يعيد المضيف محاولة معالجة الرسالة تلقائيًا. إن لم يتغير شيء خلال بضع دقائق، فتحقق من أن NanoClaw يعمل.
advice-nanoclaw-blocked = ابحث عن السبب في logs/nanoclaw.error.log، ثم أعد إرسال الرسالة. لن تُعاد المحاولة تلقائيًا.
advice-nanoclaw-queued = طال انتظار إحدى الرسائل. تحقق من أن NanoClaw يعمل ويستطيع تشغيل الحاويات.
advice-nanoclaw-loop = ابحث في logs/nanoclaw.error.log عن سبب تكرار توقف الحاوية.

nanoclaw-container = الحاوية
nanoclaw-container-running = قيد التشغيل
nanoclaw-container-stopped = متوقفة
nanoclaw-claim = حجز الرسالة
nanoclaw-heartbeat = آخر نبضة
nanoclaw-heartbeat-none = لا يوجد
nanoclaw-tool = الأداة الحالية
nanoclaw-retries = محاولات الإعادة
nanoclaw-retries-used = { $retry } من { $most }
nanoclaw-verdict = تقييم المضيف
nanoclaw-verdict-ok = سليمة
nanoclaw-verdict-claim-stuck = عالقة عند رسالة محجوزة
nanoclaw-verdict-silent-too-long = طال صمتها

warning-unreadable-sessions =
    { $count ->
        [zero] لا جلسات قواعد بياناتها مشغولة أو مفقودة أو تالفة.
        [one] قواعد بيانات جلسة واحدة مشغولة أو مفقودة أو تالفة.
        [two] قواعد بيانات جلستين مشغولة أو مفقودة أو تالفة.
        [few] قواعد بيانات { $n } جلسات مشغولة أو مفقودة أو تالفة.
        [many] قواعد بيانات { $n } جلسة مشغولة أو مفقودة أو تالفة.
       *[other] قواعد بيانات { $n } جلسة مشغولة أو مفقودة أو تالفة.
    }
blind-spot-host = لا يسجّل هذا الإصدار من NanoClaw ما إذا كان مضيفه يعمل.

column-source = المصدر
source-about = { $name }: { $text }
source-secret-fix = اضبط الرمز المميز لهذا المصدر أو كلمة مروره في الملف المحدد بالخيار ‎--config‎، ثم أعد تشغيل runvitals.
source-certificate-fix = إن كانت موقّعة ذاتيًا، فاضبط tlsFingerprint لهذا المصدر في الملف المحدد بالخيار ‎--config‎. يعرض هذا الأمر البصمة على جهاز البوابة:
