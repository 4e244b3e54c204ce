pruning-measuring = جارٍ قياس { $path }
pruning-removing = جارٍ إزالة ملفات من { $path }
pruning-total = الإجمالي
pruning-files =
    { $count ->
        [zero] { $n } ملف
        [one] ملف واحد
        [two] ملفان
        [few] { $n } ملفات
        [many] { $n } ملفًا
       *[other] { $n } ملف
    }
pruning-removed = الملفات المُزالة
pruning-too-old = قديم جدًا
pruning-over-budget = يتجاوز الحصة
pruning-newest = تاريخ أحدثها: { $ago }.
pruning-lost =
    { $count ->
        [zero] لن تضيع أي محادثة.
        [one] ستضيع محادثة واحدة نهائيًا.
        [two] ستضيع محادثتان نهائيًا.
        [few] ستضيع { $n } محادثات نهائيًا.
        [many] ستضيع { $n } محادثة نهائيًا.
       *[other] ستضيع { $n } محادثة نهائيًا.
    }
pruning-declined = لم يُزل شيء.
pruning-dry-run = كانت هذه معاينة فقط. أضف ‎--apply‎ لإزالة الملفات.
pruning-no-sessions = لا جلسات في { $path }.
pruning-no-thresholds = لم يُضبط أي حد، لذا لن يُزال شيء. حدّد ‎--deleted‎ أو ‎--reset‎ أو ‎--leftovers‎ أو ‎--max-bytes‎.
pruning-only-warns = لا تُستخدم الحدود الواردة في { $path }، لأن قيمة session.maintenance.mode هي "warn".
pruning-thresholds = الحدود من { $path }: { $settings }.
pruning-old-release = في هذا الإصدار من OpenClaw، تخضع أرشيفات الجلسات المحذوفة للإعداد pruneAfter.
pruning-leftovers = لإزالة القديم من نسخ ما قبل الإصلاح والملفات المؤقتة، أضف ‎--leftovers 7d‎.
pruning-vanished = الملفات التي لم تعد موجودة أصلًا: { $files }.
pruning-linked = يقع { $path } خلف رابط، لذا تُرك كما هو. لتنظيفه، مرّره بوصفه DIR.
pruning-other-state = يقع { $path } في مجلد حالة نسخة أخرى من OpenClaw، لذا تُرك كما هو. لتنظيفه، مرّره بوصفه DIR.
pruning-skipped = { $error }. لن يُزال أي شيء يعتمد عليه.
pruning-replaced = لم يعد { $path } هو المجلد الذي فُحص، لذا لن يُزال منه شيء
pruning-cannot-remove = تتعذر إزالة { $path }
pruning-cannot-ask = يتعذر طلب التأكيد قبل الإزالة. أضف ‎--yes‎ لتخطي السؤال
pruning-future = وقت ‎--now‎ في المستقبل، لذا سيزيل ‎--apply‎ ملفات لم تبلغ العمر المحدد بعد. استغنِ عن أحد الخيارين
pruning-cold = يحتوي على نصوص محادثات في التخزين البارد، وقد تكون النسخة الوحيدة من سجل جلسة قائمة
pruning-relative-store = مسار session.store نسبي، لذا يعتمد على المجلد الذي شُغّلت منه البوابة
pruning-zero-age = يجب أن تكون القيمة أكبر من صفر، أو `false`
