facet-starting = در حال شروع

reason-wake-grace = کانتینر آن تازه شروع به کار کرده و هنوز پیامی را که قبلاً برداشته شده آزاد نکرده است.
reason-claim-live = کانتینر آن در حال پردازش یک پیام است.
reason-claim-stuck = پیامی { $ago } برای پردازش برداشته شد و از آن پس علامت حیاتی دیده نشده است.
reason-silent-too-long = کانتینر آن بیش از { $limit } است که علامت حیاتی نشان نداده است.
reason-claim-orphaned = پیامی هنوز در حالت برداشته‌شده است، اما از کانتینرِ در حال اجرا خبری نیست.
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
forecast-retry-next = گام بعدی، تلاش مجدد { $retry } از { $most } است.
forecast-retry-in = تلاش مجدد { $retry } از { $most } حدود { $duration } دیگر انجام می‌شود.
forecast-give-up = تلاش مجددی باقی نمانده، پس پیام ناموفق خواهد شد.

advice-nanoclaw-stale = میزبان باید خودش پیام را دوباره امتحان کند. اگر تا چند دقیقه چیزی تغییر نکرد، مطمئن شوید NanoClaw در حال اجراست.
advice-nanoclaw-blocked = علت را در logs/nanoclaw.error.log پیدا کنید و پیام را دوباره بفرستید. تلاش مجدد خودکاری انجام نمی‌شود.
advice-nanoclaw-queued = پیامی بیش از حد منتظر مانده است. مطمئن شوید NanoClaw در حال اجراست و می‌تواند کانتینر راه‌اندازی کند.
advice-nanoclaw-loop = علت توقف‌های پیاپی کانتینر را در logs/nanoclaw.error.log پیدا کنید.

nanoclaw-container = کانتینر
nanoclaw-container-running = در حال اجرا
nanoclaw-container-stopped = متوقف
nanoclaw-claim = برداشتن پیام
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
