unreachable-title = يتعذر الوصول إلى البوابة
unreachable-fix =
    { $place ->
        [page] تحقق من العنوان ومن أن البوابة تعمل. وفي مواقع HTTPS يجب أيضًا السماح للمتصفح بالوصول إلى شبكتك المحلية. نفّذ على جهاز البوابة:
       *[server] تحقق من العنوان ومن أن البوابة تعمل. نفّذ على جهازها:
    }
untrusted-certificate-title = شهادة البوابة غير موثوق بها
untrusted-certificate-fix = إن كانت موقّعة ذاتيًا، فشغّل runvitals مع الخيار ‎--tls-fingerprint‎ وبصمة SHA-256 للشهادة. يعرض هذا الأمر البصمة على جهاز البوابة:
not-a-gateway-title = هذا العنوان ليس بوابة OpenClaw
not-a-gateway-fix = وصل رد، لكنه ليس مصافحة OpenClaw. تحقق من المنفذ، ومن أن أي خادم وسيط يمرّر اتصالات WebSocket.
connection-lost-title = انقطع الاتصال بالبوابة
connection-lost-fix = ربما يُعاد تشغيلها. إن لم تعد، فنفّذ هذا على جهازها:
unresponsive-title = توقفت البوابة عن الاستجابة
unresponsive-fix = قد يكون الحمل عليها زائدًا، أو ربما كان هذا الحاسوب في وضع السكون. إن لم تعد، فنفّذ هذا على جهازها:
starting-title = ما زالت البوابة قيد البدء
starting-fix = ما عليك سوى الانتظار.

token-missing-title = تتطلب البوابة رمزها المميز
token-rejected-title = رفضت البوابة الرمز المميز
password-missing-title = تتطلب البوابة كلمة مرورها
password-rejected-title = رفضت البوابة كلمة المرور
device-token-rejected-title = لم تعد البوابة تقبل رمز هذا الجهاز
device-token-rejected-fix =
    { $place ->
        [page] أُبطل الرمز أو استُبدل. أدخل الرمز المميز للبوابة أو كلمة مرورها لتسجيل الدخول مجددًا.
       *[server] أُبطل الرمز أو استُبدل. اضبط OPENCLAW_GATEWAY_TOKEN أو OPENCLAW_GATEWAY_PASSWORD، ثم أعد تشغيل runvitals.
    }
rate-limited-title = ترفض البوابة تسجيل الدخول لكثرة المحاولات الفاشلة
rate-limited-fix = تحقق من الرمز المميز أو كلمة المرور، وانتظر بضع دقائق حتى يُرفع الحظر.

pairing-required-title = يلزم إقران هذا الجهاز
pairing-required-fix = وافق عليه من جهاز البوابة، وستنجح المحاولة التالية.
origin-refused-title = لا تسمح البوابة بأصل هذه الصفحة
origin-refused-fix = أضف { $origin } إلى gateway.controlUi.allowedOrigins في ملف openclaw.json الخاص بالبوابة، مع إبقاء الأصول الموجودة فيه، ثم أعد تشغيل البوابة:
missing-scope-title = لا يُسمح لهذا الجهاز بقراءة الجلسات
missing-scope-fix = قبلته البوابة دون النطاق operator.read. ابحث عن الجهاز المسمّى runvitals وأزله، ثم اتصل مجددًا لإقرانه من جديد:
protocol-mismatch-title = تستخدم البوابة إصدارًا آخر من البروتوكول
protocol-mismatch-fix = تتوقع البوابة البروتوكول { $theirs }، بينما يستخدم runvitals البروتوكول { $ours }. حدّث الأقدم منهما.
protocol-unknown-fix = لا تقبل البوابة البروتوكول { $ours } الذي يستخدمه runvitals. حدّث الأقدم منهما.
refused-title = رفضت البوابة الاتصال
list-failed-title = تعذّر على البوابة سرد جلساتها
see-gateway-log-fix = يُفترض أن يوضح سجلها السبب. نفّذ على جهازها:

unreadable-title = تتعذر قراءة المصدر
unreadable-fix =
    { $place ->
        [page] يجب أن توفّر الصفحة التي تضم لوحة التحكم هذه نتيجة sessions.list.
       *[server] قد يكون قيد الكتابة الآن. تُعاد قراءته كلما تغيّر.
    }
server-gone-title = يتعذر الوصول إلى runvitals
server-gone-fix = توقف البرنامج الذي يخدم هذه الصفحة، أو أن الشبكة معطلة. شغّله مجددًا وافتح الرابط الذي يعرضه:
link-expired-title = تحتاج هذه الصفحة إلى الرابط الذي عرضه runvitals
link-expired-fix = في كل مرة يبدأ فيها البرنامج يُنشأ رابط جديد آخره ‎{ "#token=…" }‎. افتح أحدث رابط من الطرفية.
