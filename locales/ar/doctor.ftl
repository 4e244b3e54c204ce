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
gateway-busy-title = لا تقبل البوابة الاتصالات حاليًا
starting-fix = ما عليك سوى الانتظار.
token-missing-title = تتطلب البوابة رمزها المميز
token-rejected-title = رفضت البوابة الرمز المميز
give-token-fix =
    { $place ->
        [page] أدخل قيمة gateway.auth.token من ملف openclaw.json الخاص بالبوابة.
       *[server] الرمز هو قيمة gateway.auth.token في ملف openclaw.json الخاص بالبوابة. إن كان في ملف openclaw.json على هذا الجهاز رمز لهذه البوابة، فصحّحه هناك. وإلا فاضبط OPENCLAW_GATEWAY_TOKEN، ثم أعد تشغيل runvitals.
    }
password-missing-title = تتطلب البوابة كلمة مرورها
password-rejected-title = رفضت البوابة كلمة المرور
give-password-fix =
    { $place ->
        [page] أدخل قيمة gateway.auth.password من ملف openclaw.json الخاص بالبوابة.
       *[server] كلمة المرور هي قيمة gateway.auth.password في ملف openclaw.json الخاص بالبوابة. إن كانت في ملف openclaw.json على هذا الجهاز كلمة مرور لهذه البوابة، فصحّحها هناك. وإلا فاضبط OPENCLAW_GATEWAY_PASSWORD، ثم أعد تشغيل runvitals.
    }
device-token-rejected-title = لم تعد البوابة تقبل رمز هذا الجهاز
device-token-rejected-fix =
    { $place ->
        [page] أُبطل الرمز أو استُبدل. أدخل الرمز المميز للبوابة أو كلمة مرورها لتسجيل الدخول مجددًا.
       *[server] أُبطل الرمز أو استُبدل. اضبط OPENCLAW_GATEWAY_TOKEN أو OPENCLAW_GATEWAY_PASSWORD، ثم أعد تشغيل runvitals.
    }
scope-mismatch-title = رمز هذا الجهاز لا يسمح بما يطلبه runvitals
scope-mismatch-fix = الرمز نفسه صالح. اتصل مرة واحدة برمز البوابة أو كلمة مرورها، ووافق على الطلب إن ظهر هنا:
secret-not-configured-title = ليس للبوابة رمز مميز أو كلمة مرور خاصة بها
secret-not-configured-fix = لن يتمكن أحد من تسجيل الدخول حتى يُضبط أحدهما. في ملف openclaw.json الخاص بها، اضبط gateway.auth.token أو gateway.auth.password بما يوافق gateway.auth.mode، ثم أعد تشغيل البوابة.
unauthorized-title = لم تأذن البوابة بهذا الاتصال
unauthorized-fix = قد لا يكون الخلل في الرمز. عند وجود خادم وسيط، تحقق من gateway.trustedProxies ومن أن مستخدم الخادم الوسيط مسموح له. يذكر سجل البوابة السبب:
verified-user-required-title = تحتاج البوابة إلى معرفة هوية المتصل
verified-user-required-fix = تمنح البوابة الأدوار للأشخاص، فلا يكفي رمز الجهاز. اتصل عبر خادمها الوسيط الموثوق أو عبر Tailscale، أو استخدم رمز البوابة أو كلمة مرورها.
identity-header-required-title = لم يُبلغ الخادم الوسيط البوابة بهوية المتصل
identity-header-required-fix = استخدم عنوان الخادم الوسيط لا عنوان البوابة نفسها، وتحقق من أنه يضيف ترويسات الهوية إلى طلبات WebSocket. لا يغني الرمز عنها.
tailscale-rejected-title = تعذّر على البوابة تأكيد هويتك في Tailscale
tailscale-rejected-fix = استخدم عنوانها في Tailscale Serve من جهاز سجّل شخص الدخول عليه، أو استخدم رمز البوابة أو كلمة مرورها. تحقق مما يلي على الجهازين:
signature-rejected-title = رفضت البوابة توقيع هذا الجهاز
signature-rejected-fix = الخلل ليس في الرمز. إذا استمر ذلك، فتحقق من أن ساعة البوابة مستقرة ومن عدم وجود خادم وسيط يعدّل رسائل WebSocket، وحدّث runvitals. تجد المزيد في سجل البوابة:
proxy-refused-title = رُفض الاتصال قبل مصافحة البوابة
proxy-refused-fix = الأرجح أن خادمًا وسيطًا أمام البوابة يطلب تسجيل الدخول. في ملف openclaw.json على هذا الجهاز، اضبط gateway.remote.url على هذا العنوان، واضبط gateway.remote.edgeAuth على ترويسات الخادم الوسيط.
rate-limited-title = ترفض البوابة تسجيل الدخول لكثرة المحاولات الفاشلة
rate-limited-fix = تحقق من الرمز المميز أو كلمة المرور، وانتظر بضع دقائق حتى يُرفع الحظر.
pairing-required-title = يلزم إقران هذا الجهاز
pairing-required-fix = وافق عليه من جهاز البوابة، وسيتصل runvitals بعدها تلقائيًا.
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
server-gone-fix = توقف البرنامج الذي يخدم هذه الصفحة، أو أن الشبكة معطلة. ستعيد الصفحة الاتصال تلقائيًا فور تشغيل runvitals:
link-expired-title = لم يُسجَّل الدخول في هذا المتصفح
link-expired-fix = يلزمه الرابط الذي عرضه runvitals عند آخر بدء له، أو رابط من «runvitals access add». إن كنت قد سجّلت الدخول من قبل، فقد انتهت تلك الصلاحية.
