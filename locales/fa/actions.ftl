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
confirm-send-effect = عامل به آن پاسخ می‌دهد و شاید از ابزارهایش استفاده کند. پیامی مانند ‎/reset‎ همیشه به‌صورت متن فرستاده می‌شود، نه فرمان.
confirm-send-label = پیام
confirm-abort-title =
    { $count ->
        [one] { $n } اجرا قطع شود؟
       *[other] { $n } اجرا قطع شود؟
    }
confirm-abort-loses = پاسخ ناتمام از دست می‌رود و شاید پیام‌های در انتظار هم از دست بروند. کارهایی که عامل تا اینجا انجام داده برگردانده نمی‌شود.
confirm-recover-title =
    { $count ->
        [one] { $n } نشست بازیابی شود؟
       *[other] { $n } نشست بازیابی شود؟
    }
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
confirm-recheck = از نشستی که در این فاصله تغییر کرده باشد صرف‌نظر می‌شود.
confirm-unproven = شاید هنوز چیزی اینجا در حال اجرا باشد و این اقدام آن را نیمه‌کاره قطع کند.
confirm-left-out =
    { $count ->
        [one] { $n } نشست انتخاب‌شده کنار گذاشته شد: این اقدام شامل آن نمی‌شود، یا تعداد انتخاب‌ها بیش از حد است.
       *[other] { $n } نشست انتخاب‌شده کنار گذاشته شد: این اقدام شامل آن‌ها نمی‌شود، یا تعداد انتخاب‌ها بیش از حد است.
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
total-recover = { $n } مورد بازیابی شد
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
ending-replaced = صرف‌نظر شد: نشست در این فاصله بازنشانی یا جایگزین شده است.
ending-gone = صرف‌نظر شد: دیگر وجود ندارد.
ending-run-ended = صرف‌نظر شد: آن اجرا قبلاً تمام شده است.
ending-already-running = صرف‌نظر شد: این کار هم‌اکنون در حال اجراست.
ending-not-needed = صرف‌نظر شد: مشکل قبلاً برطرف شده است.
ending-unsuitable = صرف‌نظر شد: این کار در این فاصله تغییر کرده است.
ending-did-not-start = درگاه آن را آغاز نکرد.
ending-not-resumed = نشست بازیابی شد، اما کارش از سر گرفته نشد.
ending-would-disable-jobs = صرف‌نظر شد: یک کار زمان‌بندی‌شده را متوقف می‌کرد.
ending-would-remove-worktree = صرف‌نظر شد: یک git worktree را حذف می‌کرد.
ending-unavailable = درگاه اکنون نمی‌تواند این پیام‌ها را نشان دهد.
ending-not-allowed = رد شد: این کنسول اجازهٔ این کار را ندارد.
ending-refused = درگاه نپذیرفت.
ending-not-sent = ارسال نشد، پس چیزی تغییر نکرده است.
ending-unanswered = درگاه پاسخ نداد. پیش از تلاش دوباره، بررسی کنید که انجام شده است یا نه.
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
