open-file = فتح ملف
open-title = معاينة ملف محفوظ
open-intro = أفلت الملفات في هذه الصفحة أو اخترها أو الصق نصها. تُقيَّم في هذا المتصفح، ولا يُرفع أي شيء.
open-formats = يمكن فتح نتيجة sessions.list، ومخرجات openclaw sessions --json، ومخازن sessions.json، والملفات المصدَّرة من runvitals.
open-pick = اختيار ملفات
open-paste-label = لصق JSON
open-paste-submit = معاينة النص
pasted-text = النص الملصق
preview-close = إغلاق المعاينة

file-error-title = تتعذر قراءة { $name }
file-error-dismiss = تجاهل
file-empty-fix = الملف فارغ. احفظه مجددًا، وتحقق من نجاح الأمر الذي كتبه.
file-too-large-fix = حجمه يتجاوز الحد البالغ { $megabytes } ميغابايت. مرّر مساره إلى runvitals export، لوكيل واحد في كل مرة.
file-too-many-rows-fix = يتجاوز الحد البالغ 250,000 صف. احفظ جلسات وكيل واحد في كل مرة.
file-compressed-fix = الملف مضغوط. فك ضغطه، وافتح الملف الذي بداخله.
file-several-listings-fix = يحتوي على أكثر من قائمة. احفظ كل قائمة في ملف مستقل، ثم افتح الملفات معًا.
file-cut-short-fix = الملف مبتور. احفظه أو انسخه مجددًا بالكامل.
file-not-json-fix = ليس بتنسيق JSON. أزل كل ما يسبق نص JSON نفسه أو يليه.
file-not-sessions-fix = هو بتنسيق JSON، لكنه ليس قائمة جلسات ولا مخزن جلسات ولا ملفًا مصدَّرًا.
file-refusal-fix = يحتوي على رفض من البوابة، ولا جلسات فيه. عالج السبب ثم احفظه مجددًا.
file-newer-export-fix = صُدِّر هذا الملف بإصدار أحدث من runvitals. حدّث البرنامج لفتحه.
file-database-fix = لا يستطيع المتصفح قراءة قاعدة بيانات SQLite مع سجلها. نفّذ هذا على جهازها وافتح الملف الناتج. وإن لم يكن OpenClaw في ‎{ "~/.openclaw" }‎، فحدّد مجلد حالته أو مسار قاعدة البيانات.
file-unreadable-fix = تعذّر على المتصفح قراءته. إن كان مجلدًا، فاختر الملفات التي بداخله.

as-of-label = وقت التقييم
as-of-grace = مهلة السماح بالثواني
as-of-reset = إعادة تعيين
as-of-hint = غيّر الوقت أو مهلة السماح لترى أي الجلسات ستصبح «راكدة».
as-of-moved = محاكاة: هذه التقييمات للوقت ومهلة السماح المختارين هنا، لو لم يحدث شيء آخر.

export-menu = تصدير
export-snapshot = لقطة (JSON)
export-redacted = لقطة بلا أسماء (JSON)
export-csv = جدول بيانات (CSV)

last-snapshot = احتفظ هذا المتصفح بلقطة من { $name } أُخذت { $ago }.
last-snapshot-open = فتح آخر لقطة
last-snapshot-forget = مسح اللقطة
