action-messages = بارگیری پیام‌ها
action-send = ارسال پیام
action-abort = قطع اجرا
action-reset = بازنشانی
action-archive = بایگانی
action-delete = حذف
action-approve = تأیید برای یک بار
action-deny = رد
action-answer = ارسال پاسخ

confirm-send-title =
    { $count ->
        [one] ارسال پیام به { $n } نشست
       *[other] ارسال پیام به { $n } نشست
    }
confirm-send-effect = پیام اجرایی را آغاز می‌کند که از مدل و شاید از ابزارها استفاده می‌کند. همیشه به‌صورت متن فرستاده می‌شود، نه فرمان.
confirm-send-label = پیام
confirm-abort-title =
    { $count ->
        [one] { $n } اجرا قطع شود؟
       *[other] { $n } اجرا قطع شود؟
    }
confirm-abort-loses = پاسخ ناتمام از دست می‌رود، و اگر درگاه بتواند پیام‌های در صف را دور بریزد، آن‌ها هم از دست می‌روند. کارهایی که ابزارها تا اینجا انجام داده‌اند برگردانده نمی‌شود.
confirm-reset-title =
    { $count ->
        [one] { $n } نشست بازنشانی شود؟
       *[other] { $n } نشست بازنشانی شود؟
    }
confirm-reset-effect = عامل همهٔ گفتگوی تا اینجا را از دست می‌دهد و از نو شروع می‌کند. این کار برگشت‌پذیر نیست.
confirm-archive-title =
    { $count ->
        [one] { $n } نشست بایگانی شود؟
       *[other] { $n } نشست بایگانی شود؟
    }
confirm-archive-stops = نشست بایگانی‌شده کار تازه نمی‌پذیرد و runvitals دیگر آن را پایش نمی‌کند. OpenClaw می‌تواند گفتگوی آن را بازگرداند.
confirm-delete-title =
    { $count ->
        [one] { $n } نشست حذف شود؟
       *[other] { $n } نشست حذف شود؟
    }
confirm-delete-effect = نشست و تنظیماتش از بین می‌رود و از گفتگوی آن فقط یک فایل بایگانی می‌ماند. این کار برگشت‌پذیر نیست.
confirm-recheck = هر نشست درست پیش از اقدام دوباره خوانده می‌شود و اگر تغییر کرده باشد، از آن صرف‌نظر می‌شود.
confirm-unproven = منبع نمی‌تواند ثابت کند که اینجا چیزی در حال اجرا نیست، پس ممکن است اجرایی سالم نیمه‌کاره قطع شود.
confirm-left-out =
    { $count ->
        [one] { $n } نشست انتخاب‌شده کنار گذاشته شد: این اقدام مناسب آن نیست یا ظرفیت دسته پر است.
       *[other] { $n } نشست انتخاب‌شده کنار گذاشته شد: این اقدام مناسب آن‌ها نیست یا ظرفیت دسته پر است.
    }
confirm-checking = در حال بررسی اثرهای دیگر این اقدام…
confirm-tick-to-include =
    { $count ->
        [one] { $n } نشست کار زمان‌بندی‌شده یا worktree دارد. این نشست کنار گذاشته می‌شود، مگر آنکه در پایین علامتش بزنید.
       *[other] { $n } نشست کار زمان‌بندی‌شده یا worktree دارند. هر کدام کنار گذاشته می‌شود، مگر آنکه در پایین علامتش بزنید.
    }
loss-disables-jobs = کارهای زمان‌بندی‌شدهٔ آن را متوقف می‌کند. بازگرداندن نشست ممکن است آن‌ها را دوباره فعال نکند.
loss-removes-worktree = پوشهٔ کاری آن (git worktree) را حذف می‌کند.
batch-progress = { $done } از { $total }
batch-stop = توقف

total-send = { $n } مورد ارسال شد
total-abort = { $n } مورد قطع شد
total-reset = { $n } مورد بازنشانی شد
total-archive = { $n } مورد بایگانی شد
total-delete = { $n } مورد حذف شد
total-refused = { $n } مورد پذیرفته نشد
total-unanswered = { $n } مورد بی‌پاسخ ماند
total-skipped = از { $n } مورد صرف‌نظر شد
total-not-sent = { $n } مورد ارسال نشد
total-list = { $first }، { $next }

ending-done = انجام شد
ending-came-alive = صرف‌نظر شد: در این فاصله اجرایی آغاز شده است.
ending-replaced = صرف‌نظر شد: نشست در این فاصله جایگزین شده است.
ending-gone = صرف‌نظر شد: دیگر وجود ندارد.
ending-run-ended = صرف‌نظر شد: آن اجرا قبلاً تمام شده است.
ending-would-disable-jobs = صرف‌نظر شد: یک کار زمان‌بندی‌شده را متوقف می‌کرد.
ending-would-remove-worktree = صرف‌نظر شد: یک git worktree را حذف می‌کرد.
ending-unavailable = درگاه اکنون نمی‌تواند این گفتگو را نشان دهد. این به معنای خالی بودن آن نیست.
ending-not-allowed = رد شد: این کنسول اجازهٔ این کار را ندارد.
ending-refused = درگاه نپذیرفت.
ending-not-sent = ارسال نشد، پس چیزی تغییر نکرده است.
ending-unanswered = پاسخی نرسید، پس معلوم نیست انجام شده یا نه. دوباره ارسال نمی‌شود.

requests-title = منتظر پاسخ شما
request-command = این فرمان اجرا شود؟
request-directory = پوشه:
request-host = محل اجرا:
request-node = اجرا روی گره:
request-approval = این مورد تأیید شود؟
request-question = عامل پرسشی دارد
request-time-left = زمان باقی‌مانده: { $duration }
request-expired = وقت آن تمام شده است
request-own-answer = پاسخ دلخواه شما
request-secret = اطلاعات محرمانه می‌خواهد، پس در OpenClaw پاسخ دهید.
request-incomplete = ابتدا به همهٔ پرسش‌ها پاسخ دهید.
