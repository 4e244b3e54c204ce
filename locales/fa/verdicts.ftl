### Persian. Model-translated, and not reviewed by a native speaker.
### Stale = راکد, Blocked = بی‌نتیجه, Waiting = منتظر پاسخ, Failed = ناموفق,
### session = نشست, run = اجرا, gateway = درگاه, grace = مهلت, archive = بایگانی.

facet-stale = راکد
facet-blocked = بی‌نتیجه
facet-unknown = نامشخص
facet-running = در حال اجرا
facet-queued = در صف
facet-failed = ناموفق
facet-timeout = اتمام زمان
facet-killed = متوقف‌شده
facet-done = انجام‌شده
facet-idle = بیکار
facet-waiting = منتظر پاسخ
facet-unverified = نامطمئن
facet-silent = ساکت
facet-recovering = در حال بازیابی
facet-live = اجرای فعال
facet-clock-skew = اختلاف ساعت
confidence-probable = احتمالاً

reason-live-run = درگاه از یک اجرای فعال خبر می‌دهد.
reason-live-events = اجرای آن در حال ارسال رویداد است.
reason-live-request = اجرای آن درخواستی داده که هنوز باز است.
reason-unfinished-run = درگاه اجرای فعالی نشان نمی‌دهد، اما پس از راه‌اندازی درگاه اجرایی آغاز شده که پایانش در لاگ ممیزی نیامده است.
reason-live-subagent = یک زیرعامل برای آن کار می‌کند.
reason-external-runtime = نشست ACP ممکن است در فرایند دیگری اجرا شود، پس هرگز «راکد» به حساب نمی‌آید.
reason-within-grace = فعلاً اجرای فعالی ندارد، اما مهلتش ({ $limit }) هنوز تمام نشده است.
reason-stale-proven = «در حال اجرا» ثبت شده، اما درگاه تأیید می‌کند که چیزی اجرا نمی‌شود. آخرین فعالیت: { $ago }.
reason-stale-unproven = «در حال اجرا» ثبت شده، اما اجرای فعالی دیده نشد. آخرین فعالیت: { $ago }.
reason-stale-watched = «در حال اجرا» ثبت شده، اما بیش از { $limit } است که اجرای فعالی ندارد.
reason-stale-undated = «در حال اجرا» ثبت شده، اما اجرای فعالی دیده نشد.
reason-blocked-by-event = آخرین اجرای آن بدون خروجی قابل‌استفاده تمام شد.
reason-blocked-by-audit = لاگ ممیزی نشان می‌دهد که آخرین اجرای آن بدون خروجی قابل‌استفاده تمام شده است.
reason-blocked-by-error-text = خطای آن همان است که OpenClaw برای اجرای بدون خروجی قابل‌استفاده می‌دهد.
reason-stored-stale = خود منبع آن را راکد گزارش می‌کند.
reason-stored-blocked = به گزارش منبع، آخرین اجرای آن بدون خروجی قابل‌استفاده تمام شده است.
reason-stored-unknown = منبع وضعیت «{ $word }» را اعلام کرده که این نسخهٔ runvitals آن را نمی‌شناسد.
reason-stored-queued = اجرای آن در نوبت است.
reason-stored-failed = آخرین اجرای آن ناموفق بود.
reason-stored-interrupted = آخرین اجرای آن دچار وقفه شد و نیمه‌کاره ماند.
reason-stored-timeout = آخرین اجرای آن به سقف زمانی رسید.
reason-stored-killed = آخرین اجرای آن پیش از پایان متوقف شد.
reason-stored-done = آخرین اجرای آن به پایان رسید.
reason-stored-idle = اجرایی ثبت نشده است.

doubt-idleness-unproven = این منبع نمی‌تواند بیکار بودن نشست را ثابت کند.
doubt-no-time = ردیف آن زمان ندارد.
doubt-end-recorded = برای اجرای آن پایانی ثبت شده، پس شاید در انتظار یک زیرعامل مکث کرده باشد.

waiting-for-approval = فرمانی منتظر تأیید است.
waiting-for-question = پرسشی منتظر پاسخ است.
waiting-for-goal = هدف آن بدون دخالت انسان پیش نمی‌رود.
waiting-for-attention = عامل درخواست رسیدگی کرده است.
waiting-for-observer = به تشخیص ناظر درگاه، منتظر دخالت انسان است.
waiting-for-stuck = به تشخیص ناظر درگاه، گیر کرده است.
flag-unverified-external = بیش از { $limit } است که فعالیتی نداشته است.
flag-unverified-run = بیش از { $limit } از آغاز آن اجرا گذشته است.
flag-unverified-subagent = با این حال، کار همهٔ زیرعامل‌های فهرست‌شده‌اش تمام شده است.
flag-silent = اجرای آن بیش از { $limit } است که رویدادی نفرستاده است.
flag-recovering = در صف بازیابیِ پس از راه‌اندازی مجدد است.
flag-live = با این حال، اجرایی فعال است.
flag-clock-skew = زمان‌های آن در آینده است، پس یکی از ساعت‌ها تنظیم نیست.

advice-stale = این لزوماً به معنی خرابی یا از دست رفتن کار نیست. ارسال پیام این وضعیت را برطرف می‌کند؛ بازنشانی هم همین‌طور، اما گفتگو را از نو آغاز می‌کند. قطع اجرا اثری ندارد.
advice-waiting = آنچه می‌خواهد را همین‌جا یا در OpenClaw به آن بدهید.
advice-unverified = بررسی کنید که فرایند دیگر یا زیرعامل هنوز کار می‌کند یا نه.
advice-hidden-run = آخرین پیام‌هایش را بخوانید تا ببینید هنوز کار می‌کند یا نه. اگر گیر کرده است، درگاه را دوباره راه‌اندازی کنید: «قطع اجرا» بر این اجرا اثری ندارد.
advice-silent = فراخوانی طولانی یک ابزار هم می‌تواند این‌قدر ساکت باشد. اگر اجرا گیر کرده است، آن را قطع کنید.
