### Persian. Model-translated, and not reviewed by a native speaker.
### finding = مورد, job = کار (زمان‌بندی‌شده), channel = کانال, provider = ارائه‌دهنده, mute = پنهان کردن, delivery = تحویل.

outlook-findings =
    { $count ->
        [one] { $n } مورد نیاز به رسیدگی دارد
       *[other] { $n } مورد نیاز به رسیدگی دارند
    }
findings-muted =
    { $count ->
        [one] { $n } مورد طبق پیکربندی پنهان شده است.
       *[other] { $n } مورد طبق پیکربندی پنهان شده‌اند.
    }
finding-affects = تحت تأثیر: { $list }
finding-sessions =
    { $count ->
        [one] { $n } نشست
       *[other] { $n } نشست
    }
finding-jobs =
    { $count ->
        [one] { $n } کار
       *[other] { $n } کار
    }
finding-since = آغاز: { $ago }
checks-done = بررسی شد: { $list }.
checks-failed = بررسی کامل ممکن نشد: { $list }.
checks-not-offered = این منبع نشان نمی‌دهد: { $list }.
check-name-sessions = نشست‌ها
check-name-jobs = کارها
check-name-channels = کانال‌ها
check-name-deliveries = تحویل پیام‌ها
check-name-agents = عامل‌ها
check-name-approvals = درخواست‌های تأیید
list-separator = { "، " }
kind-refusing = رد پیام‌ها
kind-looping = در چرخهٔ تکرار
kind-overrun = بیش از حد طولانی
kind-undelivered = تحویل‌نشده
kind-job-failing = کار ناموفق
kind-job-stuck = کار گیرکرده
kind-job-overdue = کار عقب‌افتاده
kind-job-disabled = کار غیرفعال
kind-channel-down = قطعی کانال
kind-provider-failing = خطای ارائه‌دهنده
kind-agent-degraded = عامل ازکارافتاده
finding-title-stale = نشست { $name } «در حال اجرا» ثبت شده، اما چیزی اجرا نمی‌شود
finding-title-blocked = نشست { $name } پاسخ قابل‌استفاده‌ای نداد
finding-title-failed = نشست { $name } ناموفق بود
finding-title-refusing = نشست { $name } همهٔ پیام‌ها را رد می‌کند
finding-title-waiting = نشست { $name } منتظر پاسخ شماست
finding-title-request = درخواستی منتظر پاسخ شماست
finding-title-unverified = نشست { $name } شاید متوقف شده باشد
finding-title-silent = نشست { $name } پیشرفتی ندارد
finding-title-looping = نشست { $name } در چرخهٔ تکرار گیر کرده است
finding-title-overrun = اجرای { $name } بیش از حد طول کشیده است
finding-title-queued = نشست { $name } پیامی دارد که برای پردازش برداشته نمی‌شود
finding-title-undelivered = یکی از پاسخ‌های { $name } تحویل داده نشد
finding-title-lost-replies =
    { $count ->
        [one] { $n } پاسخ تحویل داده نشد
       *[other] { $n } پاسخ تحویل داده نشد
    }
finding-title-job-failing = کار { $name } با خطا مواجه می‌شود
finding-title-job-stuck = کار { $name } گیر کرده است
finding-title-job-overdue = کار { $name } آغاز نشده است
finding-title-job-disabled = درگاه کار { $name } را غیرفعال کرد
finding-title-channel-down = کانال { $name } قطع است
finding-title-provider-auth = ارائه‌دهندهٔ { $name } کلید API را نپذیرفت
finding-title-provider-billing = ارائه‌دهندهٔ { $name } از مشکل پرداخت خبر می‌دهد
finding-title-provider-rate-limit = سهمیهٔ { $name } تمام شده است
finding-title-agent-degraded = عامل { $name } از کار افتاده است
cause-auth = ارائه‌دهنده کلید را نپذیرفت.
cause-billing = ارائه‌دهنده از مشکل پرداخت خبر داد.
cause-rate-limit = سهمیه یا سقف نرخ درخواست ارائه‌دهنده پر شد.
cause-context-overflow = گفتگو دیگر در ظرفیت مدل نمی‌گنجد.
cause-timeout = زمان آن تمام شد.
cause-restart = راه‌اندازی مجدد درگاه آن را قطع کرد.
cause-provider-error = ارائه‌دهنده با خطا پاسخ داد.
why-empty-answer = آخرین اجرای آن پاسخی خالی داد.
why-tombstoned = درگاه پس از راه‌اندازی مجدد نتوانست آن را بازیابی کند و از تلاش دست کشیده است.
why-provider-review = ارائه‌دهنده آن را برای بازبینی نگه داشته است.
why-request = درخواست تأیید یا پرسشی به پاسخ نیاز دارد. نشست آن معلوم نیست.
why-silent-model = اجرای آن بیش از { $limit } است که منتظر مدل مانده است.
why-silent-tool = اجرای آن بیش از { $limit } است که در ابزار { $tool } مانده است.
why-looping =
    { $count ->
        [one] اجرای آن { $tool } را { $n } بار پیاپی به یک شکل فراخوانی کرده است.
       *[other] اجرای آن { $tool } را { $n } بار پیاپی به یک شکل فراخوانی کرده است.
    }
why-overrun = اجرای فعلی آن بیش از { $limit } طول کشیده است.
why-reply-owed = عامل پاسخ داد، اما پاسخ به چت نرسیده است.
why-reply-lost = عامل پاسخ داد، اما درگاه از ارسال پاسخ دست کشید.
why-lost-replies = درگاه از ارسال دست کشید و نمی‌گوید برای کدام نشست‌ها.
why-job-failing =
    { $count ->
        [one] آخرین اجرای آن ناموفق بود.
       *[other] { $n } اجرای آخر آن ناموفق بود.
    }
why-job-undelivered = اجرا شد، اما تحویل نتیجه‌اش ممکن نشد.
why-job-stuck = بیش از { $limit } است که «در حال اجرا» ثبت شده، اما اجرای فعالی ندارد.
why-job-overdue = بیش از { $limit } از موعدش گذشته است.
why-job-disabled = تا آن را فعال نکنید دیگر اجرا نمی‌شود.
why-channel-ended = درگاه دیگر برای اتصال آن تلاش نمی‌کند، پس هیچ پیامی دریافت یا ارسال نمی‌شود.
why-channel-down = بیش از { $limit } است که متصل نیست، پس هیچ پیامی دریافت یا ارسال نمی‌شود.
why-provider-failing = از آن پس هیچ اجرایی با این ارائه‌دهنده موفق نبوده است.
why-agent-degraded = درگاه بدون آن کار می‌کند و نشست‌هایش را نمی‌توان بررسی کرد.
flag-unverified-proven = سوابق درگاه نشان می‌دهد که چیزی برای آن در حال اجرا نیست.
reason-job-ok = آخرین اجرای کار { $name } موفق بود.
reason-job-error = آخرین اجرای کار { $name } ناموفق بود.
reason-job-skipped = از آخرین اجرای کار { $name } صرف‌نظر شد.
reason-job-running = کار { $name } «در حال اجرا» ثبت شده است.
reason-job-new = کار { $name } هنوز اجرایی را به پایان نرسانده است.
next-auth = کلید ارائه‌دهنده را در OpenClaw عوض کنید، یا دوباره وارد حساب ارائه‌دهنده شوید. سپس موارد ناموفق را دوباره امتحان کنید.
next-billing = نزد ارائه‌دهنده اعتبار اضافه کنید یا مشکل پرداخت را برطرف کنید. سپس موارد ناموفق را دوباره امتحان کنید.
next-rate-limit = منتظر تمدید سهمیه بمانید، آن را افزایش دهید، یا یک مدل جایگزین تنظیم کنید. سپس موارد ناموفق را دوباره امتحان کنید.
next-context-overflow = برای کوتاه کردن گفتگو ‎/compact‎ را بفرستید، یا نشست را بازنشانی کنید. سپس درخواست را دوباره بفرستید.
next-timeout = بررسی کنید که ارائه‌دهنده پاسخ می‌دهد. اگر کار به زمان بیشتری نیاز دارد، سقف زمانی را بالا ببرید. سپس دوباره امتحان کنید.
next-restart = ببینید تا کجا پیش رفته است و دوباره آغازش کنید. خودبه‌خود ادامه نمی‌یابد.
next-provider-error = نام و تنظیمات مدل و وضعیت ارائه‌دهنده را بررسی کنید. سپس دوباره امتحان کنید.
next-unknown = خطا را در لاگ درگاه پیدا کنید، آن را برطرف کنید و دوباره امتحان کنید.
next-tombstoned = نشست را در OpenClaw بازیابی کنید، یا آن را بازنشانی کنید تا گفتگو از نو آغاز شود.
next-provider-review = برای خواندن بازبینی، نشست را در OpenClaw باز کنید. از همان‌جا ادامه دهید یا نشست تازه‌ای آغاز کنید.
next-silent-model = بررسی کنید که ارائه‌دهنده پاسخ می‌دهد. اگر نمی‌دهد، اجرا را قطع کنید و درخواست را دوباره بفرستید.
next-request = در همان چت یا برنامه‌ای که فرستاده شده است به آن پاسخ دهید.
next-looping = اجرا را قطع کنید، چون هر فراخوانی توکن مصرف می‌کند. سپس آنچه را عامل منتظرش بود به آن بگویید.
next-overrun = آخرین پیام‌هایش را بخوانید. اگر به جایی نمی‌رسد، اجرا را قطع کنید.
next-undelivered = کانال را بررسی کنید. سپس پاسخ را در نشست بخوانید و خودتان آن را بفرستید.
next-lost-replies = کانال‌ها را بررسی کنید. برای دیدن اینکه پاسخ‌ها از کدام نشست‌ها بوده‌اند، runvitals را روی رایانهٔ درگاه اجرا کنید.
next-job-undelivered = کانال و گیرندهٔ این کار را بررسی کنید. سپس کار را دوباره اجرا کنید.
next-job-stuck = درگاه را دوباره راه‌اندازی کنید. تا آن زمان این کار اجرا نمی‌شود.
next-job-overdue = مطمئن شوید درگاه در حال اجراست و کار دیگری زمان‌بند را معطل نکرده است.
next-job-disabled = خطایی را که باعث شکست آن شد برطرف کنید و کار را دوباره فعال کنید.
next-channel-down = توکن یا اطلاعات ورود کانال و شبکهٔ آن را بررسی کنید. سپس کانال را دوباره راه‌اندازی کنید.
next-agent-degraded = درگاه را متوقف کنید، پایگاه دادهٔ عامل را تعمیر کنید و درگاه را دوباره راه‌اندازی کنید.
