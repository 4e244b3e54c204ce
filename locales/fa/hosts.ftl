facet-starting = در حال شروع
reason-wake-grace = کانتینر آن تازه شروع به کار کرده و هنوز پیام ناتمام را برنداشته است.
reason-claim-live = کانتینر آن در حال پردازش یک پیام است.
reason-claim-stuck = کانتینر آن { $ago } پیامی را برداشت و از آن پس علامت حیاتی نشان نداده است.
reason-silent-too-long = کانتینر آن بیش از { $limit } است که علامت حیاتی نشان نداده است.
reason-claim-orphaned = پیامی «در حال پردازش» ثبت شده، اما از کانتینرِ در حال اجرا خبری نیست.
reason-in-tool = کانتینر آن مشغول فراخوانی ابزاری است که { $ago } آغاز شد.
reason-tool-overdue = فراخوانی ابزاری { $ago } آغاز شد و از سقف زمانی‌اش ({ $limit }) گذشته است.
reason-later-turn = کانتینر آن { $ago } پیامی را برداشت و ظاهراً در حال پردازش آن است.
reason-turn-hung = کانتینر آن { $ago } پیامی را برداشت و مدل از آن پس پاسخی نداده است.
reason-turn-lost = کانتینر آن در میانهٔ یک اجرا متوقف شد، پس آن پیام احتمالاً از دست رفته است.
reason-retry-pending = پیامی منتظر تلاش مجدد است.
reason-turn-error = آخرین اجرای آن به‌جای پاسخ با خطا تمام شد.
reason-delivery-failed = میزبان از ارسال یک پاسخ به چت دست کشید.
reason-reply-unsent = پاسخی نوشته شده، اما میزبان آن را نفرستاده است.
reason-task-ended = یک کار تکرارشونده ناموفق بود و اجرای بعدی ندارد.
reason-message-failed = جدیدترین پیام آن ناموفق بود.
reason-stopped-unanswered = کانتینر آن { $ago } پیامی را برداشت و بدون ارسال چیزی متوقف شد.
flag-unverified-turn = شاید کارش نیمه‌کاره قطع شده، یا شاید حرفی برای گفتن نداشته است.
reason-due = پیامی منتظر برداشته شدن است.
reason-retries-exhausted = جدیدترین پیام آن در همهٔ تلاش‌های مجدد ناموفق بود.
reason-nothing-due = موعد هیچ پیامی نرسیده است.
reason-closed = نشست بسته شده است.
reason-unreadable = پایگاه‌های دادهٔ آن خوانده نشد.
nanoclaw-host-stopped = میزبان NanoClaw در حال اجرا نیست.
nanoclaw-loop =
    { $count ->
        [one] در چرخهٔ راه‌اندازی مجدد افتاده است: کانتینر آن { $n } بار روی یک پیام متوقف شده است.
       *[other] در چرخهٔ راه‌اندازی مجدد افتاده است: کانتینر آن { $n } بار روی یک پیام متوقف شده است.
    }
forecast-stop-in = اگر علامت حیاتی نرسد، میزبان حدود { $duration } دیگر آن را متوقف می‌کند.
forecast-stop-now = میزبان قرار است تا یک دقیقهٔ دیگر آن را متوقف کند.
forecast-wake = میزبان قرار است تا یک دقیقهٔ دیگر کانتینری را راه‌اندازی کند.
forecast-stop-overdue = میزبان قرار بود { $ago } آن را متوقف کند، اما نکرده است. مطمئن شوید NanoClaw در حال اجراست.
forecast-wake-overdue = میزبان قرار بود { $ago } کانتینری را راه‌اندازی کند، اما هیچ کانتینری مشغول کار نیست. یا میزبان در حال اجرا نیست، یا کانتینرهایش راه‌اندازی نمی‌شوند.
forecast-retry-next = گام بعدی، تلاش مجدد { $retry } از { $most } است.
forecast-retry-in = تلاش مجدد { $retry } از { $most } حدود { $duration } دیگر انجام می‌شود.
forecast-give-up = تلاش مجددی باقی نمانده، پس پیام ناموفق خواهد شد.
advice-nanoclaw-stale = میزبان باید خودش پیام را دوباره امتحان کند. اگر تا چند دقیقه چیزی تغییر نکرد، مطمئن شوید NanoClaw در حال اجراست.
advice-nanoclaw-blocked = علت را در logs/nanoclaw.error.log پیدا کنید و پیام را دوباره بفرستید. تلاش مجدد خودکاری انجام نمی‌شود.
advice-nanoclaw-queued = پیامی بیش از حد منتظر مانده است. مطمئن شوید NanoClaw در حال اجراست و می‌تواند کانتینر راه‌اندازی کند.
advice-nanoclaw-host = برنامهٔ NanoClaw را اجرا کنید. تا آن زمان هیچ پیامی دریافت، دوباره امتحان یا ارسال نمی‌شود.
advice-nanoclaw-hung = کانتینر آن را متوقف کنید و پیام را دوباره بفرستید. تلاش مجدد خودکاری انجام نمی‌شود و پیام‌های فرستاده‌شده در این فاصله هم از دست می‌روند.
advice-nanoclaw-turn-lost = پیام را دوباره بفرستید، چون تلاش مجدد خودکاری انجام نمی‌شود. علت توقف کانتینر را در logs/nanoclaw.error.log پیدا کنید.
advice-nanoclaw-turn-error = خطا را در چت بخوانید و علتش را، مثلاً مشکل کلید ارائه‌دهنده، برطرف کنید. سپس پیام را دوباره بفرستید.
advice-nanoclaw-delivery-failed = در logs/nanoclaw.error.log ببینید چرا کانال پاسخ را نپذیرفت. سپس پاسخ را دوباره بخواهید، چون خودکار دوباره ارسال نمی‌شود.
advice-nanoclaw-unsent = بررسی کنید که NanoClaw در حال اجراست، و اگر هست آن را دوباره راه‌اندازی کنید. به‌محض اجرا، پاسخ‌های در انتظار را می‌فرستد.
advice-nanoclaw-task-ended = علت را در logs/nanoclaw.error.log پیدا کنید و از عامل بخواهید کار را دوباره زمان‌بندی کند.
advice-nanoclaw-silent = بررسی کنید که ارائه‌دهنده پاسخ می‌دهد. اگر نمی‌دهد، کانتینر را متوقف کنید تا میزبان پیام را دوباره امتحان کند.
advice-nanoclaw-unverified = چت را ببینید. اگر آخرین پیام به پاسخ نیاز داشت، آن را دوباره بفرستید.
advice-nanoclaw-question = پیش از تمام شدن وقت، در چت به پرسش پاسخ دهید.
advice-nanoclaw-approval = درخواست را در همان چتی که NanoClaw آن را فرستاده تأیید یا رد کنید.
advice-nanoclaw-loop = علت توقف‌های پیاپی کانتینر را در logs/nanoclaw.error.log پیدا کنید.
nanoclaw-container = کانتینر
nanoclaw-container-running = در حال اجرا
nanoclaw-container-stopped = متوقف
nanoclaw-claim = برداشتن پیام
nanoclaw-turn = آغاز اجرا یا فراخوانی ابزار
nanoclaw-heartbeat = آخرین ضربان
nanoclaw-heartbeat-none = ندارد
nanoclaw-tool = ابزار فعلی
nanoclaw-retries = تلاش‌های مجدد
nanoclaw-retries-used = { $retry } از { $most }
nanoclaw-verdict = ارزیابی میزبان
nanoclaw-verdict-ok = سالم
nanoclaw-verdict-claim-stuck = گیرکرده روی پیام برداشته‌شده
nanoclaw-verdict-silent-too-long = بیش از حد ساکت
warning-unreadable-sessions =
    { $count ->
        [one] پایگاه‌های دادهٔ { $n } نشست مشغول، ناموجود یا خراب‌اند.
       *[other] پایگاه‌های دادهٔ { $n } نشست مشغول، ناموجود یا خراب‌اند.
    }
blind-spot-host = این نسخهٔ NanoClaw ثبت نمی‌کند که میزبانش در حال اجراست یا نه.
column-source = منبع
source-about = { $name }: { $text }
source-secret-fix = توکن یا گذرواژهٔ این منبع را در فایلی که به ‎--config‎ داده‌اید تنظیم کنید و runvitals را دوباره اجرا کنید.
source-certificate-fix = اگر خودامضاست، tlsFingerprint این منبع را در فایلی که به ‎--config‎ داده‌اید تنظیم کنید. این فرمان روی رایانهٔ درگاه آن را نشان می‌دهد:
