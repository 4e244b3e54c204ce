facet-starting = قيد البدء
reason-wake-grace = بدأت حاويتها للتو، ولم تستلم الرسالة غير المكتملة بعد.
reason-claim-live = حاويتها تعالج رسالة.
reason-claim-stuck = استلمت حاويتها رسالة { $ago }، ولم تُبدِ أي علامة حياة منذ ذلك الحين.
reason-silent-too-long = لم تُبدِ حاويتها أي علامة حياة لمدة تجاوزت الحد ({ $limit }).
reason-claim-orphaned = هناك رسالة مسجّلة قيد المعالجة، لكن لا تُعرف حاوية قيد التشغيل.
reason-in-tool = حاويتها تنفّذ استدعاء أداة بدأ { $ago }.
reason-tool-overdue = بدأ استدعاء أداة { $ago }، وتجاوز حدّه الزمني ({ $limit }).
reason-later-turn = استلمت حاويتها رسالة { $ago }، ويبدو أنها تعالجها.
reason-turn-hung = استلمت حاويتها رسالة { $ago }، ولم يستجب النموذج منذ ذلك الحين.
reason-turn-lost = توقفت حاويتها في أثناء تشغيل، لذا ضاعت تلك الرسالة على الأرجح.
reason-retry-pending = هناك رسالة تنتظر إعادة المحاولة.
reason-turn-error = انتهى آخر تشغيل لها بخطأ بدلًا من إجابة.
reason-delivery-failed = كفّ المضيف عن محاولة إرسال رد إلى الدردشة.
reason-reply-unsent = هناك رد مكتوب، لكن المضيف لم يرسله.
reason-task-ended = فشلت مهمة متكررة، وليس لها تشغيل تالٍ.
reason-message-failed = فشلت أحدث رسائلها.
reason-stopped-unanswered = استلمت حاويتها رسالة { $ago }، وتوقفت دون أن ترسل شيئًا.
flag-unverified-turn = ربما انقطع عملها، وربما لم يكن لديها ما تقوله.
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
forecast-stop-overdue = كان يُفترض أن يوقفها المضيف { $ago }، ولم يفعل. تحقق من أن NanoClaw يعمل.
forecast-wake-overdue = كان يُفترض أن يشغّل المضيف حاوية { $ago }، ولا توجد حاوية تعمل. إما أن المضيف لا يعمل، وإما أن حاوياته تفشل في البدء.
forecast-retry-next = التالي: محاولة الإعادة { $retry } من { $most }.
forecast-retry-in = المتبقي تقريبًا على محاولة الإعادة { $retry } من { $most }: { $duration }.
forecast-give-up = نفدت محاولات الإعادة، لذا ستفشل الرسالة.
advice-nanoclaw-stale = يُفترض أن يعيد المضيف محاولة معالجة الرسالة تلقائيًا. إن لم يتغير شيء خلال بضع دقائق، فتحقق من أن NanoClaw يعمل.
advice-nanoclaw-blocked = ابحث عن السبب في logs/nanoclaw.error.log، ثم أعد إرسال الرسالة. لن تُعاد المحاولة تلقائيًا.
advice-nanoclaw-queued = طال انتظار إحدى الرسائل. تحقق من أن NanoClaw يعمل ويستطيع تشغيل الحاويات.
advice-nanoclaw-host = شغّل NanoClaw. حتى ذلك الحين لن تُستلم أي رسالة أو تُعاد محاولتها أو تُرسل.
advice-nanoclaw-hung = أوقف حاويتها، ثم أعد إرسال الرسالة. لن تُعاد المحاولة تلقائيًا، وتضيع أيضًا الرسائل المرسلة في الأثناء.
advice-nanoclaw-turn-lost = أعد إرسال الرسالة، إذ لن تُعاد المحاولة تلقائيًا. ابحث في logs/nanoclaw.error.log عن سبب توقف الحاوية.
advice-nanoclaw-turn-error = اقرأ الخطأ في الدردشة وعالج سببه، مثل مفتاح المزوّد. ثم أعد إرسال الرسالة.
advice-nanoclaw-delivery-failed = ابحث في logs/nanoclaw.error.log عن سبب رفض القناة للرد. ثم اطلب الرد مجددًا، إذ لن يُعاد إرساله.
advice-nanoclaw-unsent = تحقق من أن NanoClaw يعمل، وإن كان يعمل فأعد تشغيله. سيرسل الردود المنتظرة فور تشغيله.
advice-nanoclaw-task-ended = ابحث عن السبب في logs/nanoclaw.error.log، ثم اطلب من الوكيل جدولة المهمة من جديد.
advice-nanoclaw-silent = تحقق من أن المزوّد يستجيب. إن لم يستجب فأوقف الحاوية، وسيعيد المضيف محاولة معالجة الرسالة.
advice-nanoclaw-unverified = راجع الدردشة. إن كانت آخر رسالة تحتاج إلى رد فأعد إرسالها.
advice-nanoclaw-question = أجب عن السؤال في الدردشة قبل انتهاء وقته.
advice-nanoclaw-approval = وافق على الطلب أو ارفضه في الدردشة التي أرسله NanoClaw إليها.
advice-nanoclaw-loop = ابحث في logs/nanoclaw.error.log عن سبب تكرار توقف الحاوية.
nanoclaw-container = الحاوية
nanoclaw-container-running = قيد التشغيل
nanoclaw-container-stopped = متوقفة
nanoclaw-claim = حجز الرسالة
nanoclaw-turn = بدء التشغيل أو استدعاء الأداة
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
