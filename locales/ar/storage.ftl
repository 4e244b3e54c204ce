storage-total = تشغل الجلسات { $size } على القرص
storage-listed = وقت الفحص: { $time }.
storage-rescan = إعادة الفحص
storage-loading = جارٍ فحص المجلدات…
storage-none = لا يوجد مجلد OpenClaw لقياسه. شغّل runvitals على جهاز البوابة، دون SOURCE أو مع مجلد حالتها.
storage-unanswered = لم يستجب runvitals. أعد الفحص لمعرفة الوضع الحالي.
storage-failed = لا يمكن قياس أي شيء هنا أو إزالته قبل إصلاح ما يلي:
storage-held = لا يُزال شيء هنا، لأن المجلد يقع خلف رابط أو يخص نسخة أخرى من OpenClaw. لتنظيفه، مرّر مساره إلى runvitals prune.
storage-usage = الاستخدام حسب الوكيل والنوع
kind-deleted = أرشيفات الجلسات المحذوفة
kind-reset = أرشيفات الجلسات المُعاد تعيينها
kind-bak = النسخ الاحتياطية
kind-unpublished = أرشيفات قيد الكتابة
kind-transcripts = نصوص المحادثات الحالية
kind-store = مخزن الجلسات
kind-database = قاعدة البيانات
kind-cold = السجل في التخزين البارد
kind-prompts = الموجّهات المحفوظة
kind-other = ملفات أخرى

prune-intro = اكتب أعمارًا مثل ‎30d‎ وأحجامًا مثل ‎2gb‎ لترى المساحة التي ستتحرر. الحقل الفارغ يعني عدم وجود حد.
prune-deleted = الجلسات المحذوفة الأقدم من
prune-reset = الجلسات المُعاد تعيينها الأقدم من
prune-max-bytes = حصة القرص لكل وكيل
prune-high-water = عند تجاوز الحصة، التقليص إلى
prune-not-an-age = اكتب عمرًا مثل ‎30d‎ أو ‎12h‎.
prune-not-a-size = اكتب حجمًا مثل ‎500mb‎ أو ‎2gb‎.
prune-zero-size = يجب أن يكون الحجم أكبر من صفر.
prune-nothing = لن يُزال شيء.
prune-in-database =
    { $count ->
        [zero] لا تحتفظ قاعدة بيانات OpenClaw بنسخة من أي من هذه المحادثات.
        [one] تحتفظ قاعدة بيانات OpenClaw بنسختها من إحدى هذه المحادثات، ولن يمحوها هذا الإجراء.
        [two] تحتفظ قاعدة بيانات OpenClaw بنسخها من اثنتين من هذه المحادثات، ولن يمحوها هذا الإجراء.
        [few] تحتفظ قاعدة بيانات OpenClaw بنسخها من { $n } من هذه المحادثات، ولن يمحوها هذا الإجراء.
        [many] تحتفظ قاعدة بيانات OpenClaw بنسخها من { $n } من هذه المحادثات، ولن يمحوها هذا الإجراء.
       *[other] تحتفظ قاعدة بيانات OpenClaw بنسخها من { $n } من هذه المحادثات، ولن يمحوها هذا الإجراء.
    }
prune-files = الملفات التي ستُزال
prune-files-shown = يُعرض أول { $shown } من أصل { $total }.
prune-confirm-effect = لن تُزال إلا ملفات هذه المعاينة. وستضيع محادثاتها نهائيًا ما لم تكن في قاعدة البيانات نسخة منها.
prune-applying = جارٍ الإزالة…
prune-plan-gone = كانت المعاينة قديمة، فلم يُزل شيء. راجع المعاينة الجديدة.
prune-failures = تعذّرت إزالة ما يلي:
