storage-total = نشست‌ها { $size } از دیسک را گرفته‌اند
storage-listed = زمان بررسی: { $time }.
storage-rescan = بررسی دوباره
storage-loading = در حال بررسی پوشه‌ها…
storage-none = پوشه‌ای از OpenClaw برای اندازه‌گیری وجود ندارد. runvitals را روی رایانهٔ درگاه، بدون SOURCE یا با پوشهٔ وضعیت درگاه اجرا کنید.
storage-unanswered = پاسخی از runvitals نرسید. برای دیدن وضع فعلی دوباره بررسی کنید.
storage-failed = تا این مشکل برطرف نشود، اینجا نمی‌توان چیزی را اندازه گرفت یا حذف کرد:
storage-held = اینجا چیزی حذف نمی‌شود، چون پوشه پشت یک پیوند است یا به OpenClaw دیگری تعلق دارد. برای پاک‌سازی، مسیرش را به runvitals prune بدهید.
storage-usage = مصرف به تفکیک عامل و نوع
storage-largest = بزرگ‌ترین فایل‌ها
kind-deleted = بایگانی نشست‌های حذف‌شده
kind-reset = بایگانی نشست‌های بازنشانی‌شده
kind-bak = نسخه‌های پشتیبان
kind-repair-copy = نسخه‌های پیش از ترمیم
kind-temporary = فایل‌های موقت
kind-unpublished = بایگانی‌های در حال نوشته شدن
kind-transcripts = متن گفتگوهای جاری
kind-unused-transcripts = متن گفتگوهایی که هیچ نشستی به کار نمی‌برد
kind-checkpoints = نقطه‌های بازیابی
kind-store = مخزن نشست‌ها
kind-database = پایگاه داده
kind-free-pages = فضای خالی در پایگاه داده
kind-cold = تاریخچه در ذخیره‌گاه سرد
kind-prompts = پرامپت‌های ذخیره‌شده
kind-migration-backups = نسخه‌های پشتیبان مهاجرت داده
kind-other = سایر فایل‌ها
prune-heading = حذف فایل‌های قدیمی
prune-bad-config = فیلدها از پیکربندی OpenClaw پر نشده‌اند، چون خطا دارد:
prune-intro = مدتی مانند ‎30d‎ و حجمی مانند ‎2gb‎ بنویسید تا ببینید چقدر فضا آزاد می‌شود. کادر خالی یعنی بدون محدودیت.
prune-deleted = نشست‌های حذف‌شدهٔ قدیمی‌تر از
prune-reset = نشست‌های بازنشانی‌شدهٔ قدیمی‌تر از
prune-leftovers = نسخه‌های پیش از ترمیم و فایل‌های موقت قدیمی‌تر از
prune-max-bytes = سهمیهٔ دیسک هر عامل
prune-high-water = در صورت عبور از سهمیه، کاهش به
prune-not-an-age = مدتی مانند ‎30d‎ یا ‎12h‎ بنویسید.
prune-months-or-minutes = حرف m می‌تواند ماه یا دقیقه باشد. روز را مانند ‎180d‎ و دقیقه را مانند ‎6min‎ بنویسید.
prune-not-a-size = حجمی مانند ‎500mb‎ یا ‎2gb‎ بنویسید.
prune-no-size-unit = واحد را هم بنویسید، مانند ‎500mb‎.
prune-zero-size = حجم باید بیشتر از صفر باشد.
prune-nothing = چیزی حذف نخواهد شد.
prune-would-free =
    { $count ->
        [one] با حذف { $n } فایل، { $size } آزاد می‌شود.
       *[other] با حذف { $n } فایل، { $size } آزاد می‌شود.
    }
prune-in-database =
    { $count ->
        [one] پایگاه دادهٔ OpenClaw از { $n } مورد از این گفتگوها نسخه‌ای جداگانه دارد که با این کار پاک نمی‌شود.
       *[other] پایگاه دادهٔ OpenClaw از { $n } مورد از این گفتگوها نسخه‌هایی جداگانه دارد که با این کار پاک نمی‌شوند.
    }
prune-out-of-reach = برای عامل { $name }، حذف بایگانی‌ها حجم را به سهمیهٔ { $budget } نمی‌رساند، پس هیچ‌کدام به‌خاطر سهمیه حذف نمی‌شود. فضا را این‌ها گرفته‌اند:
prune-stops-at-budget = برای عامل { $name }، حذف بایگانی‌ها حجم را به { $mark } نمی‌رساند، پس در سهمیهٔ { $budget } متوقف می‌شود. بقیهٔ فضا را این‌ها گرفته‌اند:
prune-files = فایل‌هایی که حذف می‌شوند
prune-files-shown = نمایش { $shown } مورد اول از { $total }.
prune-show-more = نمایش بیشتر
prune-remove = حذف این فایل‌ها
prune-ask =
    { $count ->
        [one] { $n } فایل حذف شود؟
       *[other] { $n } فایل حذف شود؟
    }
prune-confirm-effect = فقط فایل‌های همین پیش‌نمایش حذف می‌شوند. گفتگوهای آن‌ها برای همیشه از دست می‌رود، مگر اینکه پایگاه داده نسخه‌ای داشته باشد.
prune-applying = در حال حذف…
prune-plan-gone = پیش‌نمایش قدیمی شده بود، پس چیزی حذف نشد. پیش‌نمایش جدید را بررسی کنید.
prune-freed =
    { $count ->
        [one] { $n } فایل حذف و { $size } آزاد شد.
       *[other] { $n } فایل حذف و { $size } آزاد شد.
    }
prune-kept-changed =
    { $count ->
        [one] { $n } فایل نگه داشته شد، چون خودش یا پوشه‌اش پس از پیش‌نمایش تغییر کرده بود.
       *[other] { $n } فایل نگه داشته شدند، چون خودشان یا پوشه‌شان پس از پیش‌نمایش تغییر کرده بود.
    }
prune-failures = حذف این موارد ممکن نشد:
