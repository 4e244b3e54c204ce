not-running = برنامهٔ runvitals متوقف شده است. برای تلاش دوباره، صفحه را تازه کنید.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }؟) runvitals
title-cannot-tell = (؟) runvitals
close = بستن
cancel = انصراف
tabs-label = نماها
tab-overview = نمای کلی
tab-sessions = نشست‌ها
tab-jobs = کارها
tab-storage = فضای ذخیره‌سازی
link-connecting = در حال اتصال
link-loading = در حال بارگیری
link-live = زنده
link-old = به‌روز نمی‌شود
link-down = اتصال قطع است
link-on-disk = روی دیسک
link-saved = فایل ذخیره‌شده
link-demo = نمایشی
source-version = OpenClaw { $version }
source-updated = به‌روزرسانی: { $ago }
source-sign-out = خروج
notice-demo-title = نسخهٔ نمایشی: این نشست‌ها ساختگی‌اند
notice-demo = برای دیدن نشست‌های خودتان، runvitals را جایی اجرا کنید که OpenClaw راه‌اندازی شده است، یا نشانی درگاهتان را به آن بدهید:
notice-saved = این فهرست { $ago } تهیه و ذخیره شده است و وضع همان زمان را نشان می‌دهد.
notice-saved-undated = این فایل تاریخ ندارد، پس وضعیت‌هایش بر اساس زمان فعلی محاسبه می‌شود. اگر قدیمی باشد، اجرایی که آن زمان سالم بوده ممکن است «راکد» به نظر برسد.
notice-fallback = درگاه از کار افتاده، پس این نشست‌ها از پوشهٔ وضعیت آن خوانده شده‌اند: { $name }.
notice-frozen = این اطلاعات به‌روز نیست. آخرین به‌روزرسانی: { $ago }.
notice-retry = تلاش دوباره تا { $duration } دیگر.
notice-retrying = در حال تلاش دوباره.
opening-code-used = پیوند یک‌بارمصرفی که مرورگر را باز می‌کند قبلاً استفاده شده است. اگر کار شما نبوده، شاید فرد دیگری روی این رایانه دسترسی داشته باشد. فرمان «runvitals access revoke owner» را اجرا کنید، سپس runvitals را با ‎--no-open‎ دوباره راه‌اندازی کنید.
copy = کپی
copied = کپی شد
outlook-set-aside =
    { $count ->
        [one] { $n } مورد دیده شده یا به تعویق افتاده است
       *[other] { $n } مورد دیده شده یا به تعویق افتاده‌اند
    }
outlook-all-clear = همه‌چیز مرتب است
outlook-nothing-found-then = در این فایل چیزی نیاز به رسیدگی ندارد
outlook-cannot-tell = معلوم نیست همه‌چیز مرتب باشد
outlook-loading = در حال خواندن نشست‌ها…
coverage-whole =
    { $count ->
        [one] { $n } نشست بررسی شد.
       *[other] هر { $n } نشست بررسی شد.
    }
coverage-partial =
    { $count ->
        [one] { $n } نشست بررسی شد. شاید نشست‌های دیگری هم باشد.
       *[other] { $n } نشست بررسی شد. شاید نشست‌های دیگری هم باشد.
    }
coverage-unknown =
    { $count ->
        [one] { $n } نشست وضعیتی دارد که runvitals نمی‌شناسد.
       *[other] { $n } نشست وضعیتی دارند که runvitals نمی‌شناسد.
    }
coverage-empty = هیچ نشستی وجود ندارد.
findings-label = موارد نیازمند رسیدگی
findings-show = نمایش موارد
finding-open = باز کردن نشست
finding-copy = کپی فرمان
finding-similar =
    { $count ->
        [one] { $n } نشست این مشکل را دارد
       *[other] { $n } نشست این مشکل را دارند
    }
finding-follow =
    { $count ->
        [one] { $n } مورد ناشی از این است
       *[other] { $n } مورد ناشی از این هستند
    }
finding-link-ended = مشکلی که این پیوند به آن اشاره می‌کند پایان یافته است.
finding-link-unlisted = مشکلی که این پیوند به آن اشاره می‌کند در فهرست نیست، اما runvitals نمی‌داند پایان یافته است یا نه.
show-more = نمایش بیشتر ({ $n })
running-title = اکنون در حال اجرا
running-tool = در حال استفاده از { $tool }
jobs-none = هیچ کاری زمان‌بندی نشده است.
jobs-unknown = کارهای زمان‌بندی‌شده از این منبع خوانده نشد.
job-name = کار
job-last-run = آخرین اجرا
job-next-run = اجرای بعدی
job-outcome-ok = موفق
job-outcome-error = ناموفق
job-outcome-skipped = صرف‌نظر شد
job-outcome-none = هنوز اجرا نشده
job-due-in = { $duration } دیگر
job-was-due = موعدش { $ago } بود
job-off = غیرفعال
job-unscheduled = زمان‌بندی نشده
empty-hint = به‌محض اجرای یک عامل، نشست‌ها اینجا نمایش داده می‌شوند.
chart-title = آخرین اجرای هر نشست، در بازهٔ { $span }
chart-bar = از { $time }. انجام‌شده: { $done }. ناتمام: { $unfinished }. بی‌نتیجه: { $blocked }.
chart-unfinished = ناتمام
settings = تنظیمات
settings-language = زبان
settings-language-auto = مطابق مرورگر
settings-language-failed = آن زبان بارگیری نشد، پس کنسول به انگلیسی است.
settings-theme = پوسته
settings-theme-auto = مطابق سیستم
settings-theme-light = روشن
settings-theme-dark = تیره
settings-utc = نمایش زمان‌ها به وقت UTC
settings-notify = اعلان برای موارد جدید
settings-notify-denied = مرورگر به این صفحه اجازهٔ اعلان نمی‌دهد.
notification-title = { $status }: { $name }
keys-title = میان‌برهای صفحه‌کلید
keys-search = جستجو
keys-move = ردیف بعدی یا قبلی
keys-ends = ردیف اول یا آخر
keys-open = باز کردن جزئیات یا گروه
keys-check = انتخاب ردیف
keys-close = بستن جزئیات یا لغو انتخاب
keys-help = نمایش این فهرست
connect-title = اتصال به درگاه OpenClaw
connect-intro = این صفحه مستقیم با درگاه ارتباط می‌گیرد. تا اقدام‌ها را مجاز نکنید، فقط دسترسی خواندن می‌خواهد.
connect-url = نشانی درگاه
connect-secret = توکن یا گذرواژه
connect-secret-help = فقط به همین درگاه فرستاده می‌شود و ذخیره نمی‌شود. این مرورگر حداکثر یک توکن دستگاهِ فقط‌خواندنی نگه می‌دارد.
connect-grace = مهلت، به ثانیه
connect-grace-help = مدتی که نشستِ در حال اجرا می‌تواند بدون اجرای فعال بماند، پیش از آنکه «راکد» به حساب بیاید.
connect-actions = مجاز کردن اقدام‌ها
connect-actions-help = برای دیدن درخواست‌های تأیید و اقدام روی نشست‌ها، دسترسی مدیر می‌خواهد. تا وقتی صفحه را تازه نکنید برقرار است.
connect-submit = اتصال
connect-url-malformed = این نشانی درگاه نیست. باید شبیه ws://127.0.0.1:18789 باشد.
connect-url-has-credentials = نام کاربری و گذرواژه را از نشانی بردارید و توکن یا گذرواژه را در پایین وارد کنید.
connect-url-exposed = با این نشانی، توکن یا گذرواژه بدون رمزگذاری از اینترنت می‌گذرد. از ‎wss://‎ یا نشانی خصوصی درگاه استفاده کنید.
