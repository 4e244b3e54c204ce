### Arabic. Model-translated, and not reviewed by a native speaker.
### Stale = راكدة, Blocked = متعثرة, Waiting = بانتظار رد, Failed = فاشلة,
### session = جلسة, run = تشغيل (counted as عملية تشغيل), gateway = بوابة, grace = مهلة السماح, archive = أرشيف (verb: أرشفة).

facet-stale = راكدة
facet-blocked = متعثرة
facet-unknown = غير معروفة
facet-running = قيد التشغيل
facet-queued = في الطابور
facet-failed = فاشلة
facet-timeout = انتهى وقتها
facet-killed = أُوقفت
facet-done = مكتملة
facet-idle = خاملة
facet-waiting = بانتظار رد
facet-unverified = غير مؤكدة
facet-silent = صامتة
facet-recovering = قيد التعافي
facet-live = تشغيل نشط
facet-clock-skew = انحراف الساعة
confidence-probable = على الأرجح

reason-live-run = تفيد البوابة بوجود تشغيل نشط.
reason-live-events = تشغيلها يرسل أحداثًا.
reason-live-request = طلب تشغيلها شيئًا، وما زال الطلب معلّقًا.
reason-unfinished-run = لا تُدرج البوابة أي تشغيل نشط، لكن تشغيلًا بدأ بعد بدء البوابة ولا يُظهر سجل التدقيق نهاية له.
reason-live-subagent = يعمل وكيل فرعي لصالحها.
reason-external-runtime = قد تعمل جلسة ACP في عملية أخرى، لذا لا تُصنَّف «راكدة» أبدًا.
reason-within-grace = لا تشغيل نشط حاليًا، لكنها ما زالت ضمن مهلة السماح ({ $limit }).
reason-stale-proven = مسجّلة قيد التشغيل، لكن البوابة تؤكد أن لا شيء يعمل. آخر نشاط: { $ago }.
reason-stale-unproven = مسجّلة قيد التشغيل، لكن لم يُرصد تشغيل نشط. آخر نشاط: { $ago }.
reason-stale-watched = مسجّلة قيد التشغيل، لكنها بلا تشغيل نشط لمدة تجاوزت الحد ({ $limit }).
reason-stale-undated = مسجّلة قيد التشغيل، لكن لم يُرصد تشغيل نشط.
reason-blocked-by-event = انتهى آخر تشغيل لها دون نتيجة صالحة.
reason-blocked-by-audit = يُظهر سجل التدقيق أن آخر تشغيل لها انتهى دون نتيجة صالحة.
reason-blocked-by-error-text = خطؤها هو الخطأ الذي يصدره OpenClaw حين ينتهي تشغيل دون نتيجة صالحة.
reason-stored-stale = المصدر نفسه يفيد بأنها راكدة.
reason-stored-blocked = يفيد المصدر بأن آخر تشغيل لها انتهى دون نتيجة صالحة.
reason-stored-unknown = يذكر المصدر الحالة «{ $word }»، ولا يعرفها هذا الإصدار من runvitals.
reason-stored-queued = تشغيلها ينتظر دوره.
reason-stored-failed = فشل آخر تشغيل لها.
reason-stored-interrupted = انقطع آخر تشغيل لها.
reason-stored-timeout = بلغ آخر تشغيل لها حدّه الزمني.
reason-stored-killed = أُوقف آخر تشغيل لها قبل اكتماله.
reason-stored-done = اكتمل آخر تشغيل لها.
reason-stored-idle = لم يُسجَّل أي تشغيل.

doubt-idleness-unproven = لا يستطيع هذا المصدر إثبات خمول الجلسة.
doubt-no-time = صفّها لا يتضمن وقتًا.
doubt-end-recorded = سُجّلت نهاية لتشغيلها، فقد تكون متوقفة مؤقتًا ريثما ينتهي وكيل فرعي.

waiting-for-approval = هناك أمر ينتظر الموافقة.
waiting-for-question = هناك سؤال ينتظر الإجابة.
waiting-for-goal = لا يمكن مواصلة هدفها دون تدخل بشري.
waiting-for-attention = طلب الوكيل الانتباه.
waiting-for-observer = يرى مراقب البوابة أنها تنتظر تدخلًا بشريًا.
waiting-for-stuck = يرى مراقب البوابة أنها عالقة.
flag-unverified-external = لم تُبدِ أي نشاط لمدة تجاوزت الحد ({ $limit }).
flag-unverified-run = مضت على بدء ذلك التشغيل مدة تجاوزت الحد ({ $limit }).
flag-unverified-subagent = لكن كل الوكلاء الفرعيين المدرجين فيها قد انتهوا.
flag-silent = لم يرسل تشغيلها أي حدث لمدة تجاوزت الحد ({ $limit }).
flag-recovering = هي في طابور التعافي بعد إعادة التشغيل.
flag-live = ومع ذلك هناك تشغيل نشط.
flag-clock-skew = أوقاتها تقع في المستقبل، فإحدى الساعات غير مضبوطة.

advice-stale = لا يعني هذا بالضرورة انهيارًا أو ضياع عمل. تزول الحالة بإرسال رسالة، أو بإعادة التعيين التي تبدأ المحادثة من جديد. أما قطع التشغيل فلا يزيلها.
advice-waiting = قدّم لها ما تطلبه، هنا أو في OpenClaw.
advice-unverified = تحقق مما إذا كانت العملية الأخرى أو الوكيل الفرعي قيد العمل.
advice-hidden-run = اقرأ أحدث رسائله لتعرف هل ما زال يعمل. إن كان عالقًا فأعد تشغيل البوابة: إجراء «قطع التشغيل» لا يصل إلى هذا التشغيل.
advice-silent = قد يسبب استدعاء طويل لأداة مثل هذا الصمت. إن كان التشغيل عالقًا فاقطعه.
