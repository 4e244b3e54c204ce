filters-label = فیلتر بر اساس وضعیت
search-label = جستجوی نشست‌ها
search-placeholder = جستجوی نام، کلید، مدل یا خطا
filters-more = فیلتر
filters-clear = پاک کردن فیلترها
filters-hide-attention =
    { $count ->
        [one] فیلترها { $n } نشستِ نیازمند رسیدگی را پنهان کرده‌اند.
       *[other] فیلترها { $n } نشستِ نیازمند رسیدگی را پنهان کرده‌اند.
    }
filters-matches =
    { $count ->
        [one] { $n } نشست مطابقت دارد.
       *[other] { $n } نشست مطابقت دارند.
    }
filter-only = فقط { $value }
filter-exclude = کنار گذاشتن { $value }
filter-excluded = به‌جز { $value }
filter-remove = برداشتن این فیلتر
dimension-source = منبع
dimension-agent = عامل
dimension-kind = نوع
dimension-runtime = محیط اجرا
table-label = نشست‌ها
column-status = وضعیت
column-session = نشست
column-reason = خلاصه
column-model = عامل و مدل
column-activity = آخرین فعالیت
usage-running = مدت اجرا تا اکنون: { $duration }
usage-ran = مدت اجرا: { $duration }
usage-tokens =
    { $count ->
        [one] { $n } توکن
       *[other] { $n } توکن
    }
table-no-match = هیچ نشستی با فیلترها مطابقت ندارد.
table-select-all = انتخاب همهٔ نشست‌های مطابق
table-select = انتخاب { $name }
table-group =
    { $count ->
        [one] { $n } نشست مشابه
       *[other] { $n } نشست مشابه
    }
selection-count =
    { $count ->
        [one] { $n } نشست انتخاب شده
       *[other] { $n } نشست انتخاب شده
    }
selection-clear = لغو انتخاب
session-muted = بدون هشدار
session-muted-help = پیکربندی موارد این نشست را پنهان می‌کند، پس شمرده نمی‌شوند.
mark-acknowledge = دیدم
mark-snooze = تعویق به مدت { $duration }
mark-undo = هشدار دوباره
mark-acknowledged = دیده‌شده
mark-snoozed = در تعویق تا { $time }
mark-help = این کار در همین مرورگر و تا اجرای بعدی نشست اعتبار دارد.
detail-label = جزئیات نشست
detail-gone = این نشست در فهرست نیست. شاید حذف یا بایگانی شده باشد.
detail-next = چه باید کرد
detail-nothing-to-do = کاری لازم نیست.
detail-read-only =
    { $place ->
        [page] این کنسول فقط‌خواندنی است. برای اقدام از اینجا، خارج شوید و با «مجاز کردن اقدام‌ها» دوباره وصل شوید.
       *[server] این کنسول فقط‌خواندنی است. برای اقدام از اینجا، runvitals را با ‎--allow-actions‎ اجرا کنید.
    }
detail-stock-link = باز کردن در OpenClaw
detail-evidence = شواهد
presence-present = دارد
presence-absent = ندارد
presence-unknown = نامشخص
clue-live-run = اجرای فعال
clue-activity = فعالیتی که runvitals دیده است
clue-subagent = زیرعامل فعال
clue-external = محیط اجرای بیرونی (ACP)
clue-end = سابقهٔ پایان اجرا
clue-aborted = سابقهٔ قطع اجرا
clue-blocked = سابقهٔ بی‌نتیجه ماندن اجرا
clue-approval = درخواست تأیید بی‌پاسخ
clue-question = پرسش بی‌پاسخ
detail-facts = جزئیات
fact-shown = وضعیت نمایش‌داده‌شده
fact-stored = وضعیت ذخیره‌شده
fact-none = ندارد
fact-rule = قاعده
fact-started = آغاز اجرا
fact-ended = پایان اجرا
fact-model = مدل
fact-session-id = شناسهٔ نشست
fact-channel = کانال
fact-usage = مصرف
fact-error = آخرین خطا
limit-grace = بدون اجرای فعال، تا «راکد» شدن
limit-silence = بدون رویداد، تا «ساکت» شدن
limit-external = بیرونی و بی‌فعالیت، تا «نامطمئن» شدن
detail-transitions = تغییرات دیده‌شده
detail-no-transitions = از زمان باز شدن این صفحه تغییری دیده نشده است.
detail-became = تبدیل شد به
detail-parent = نشست والد
detail-children = نشست‌های فرزند
detail-messages = پیام‌های اخیر
detail-no-messages = پیامی ندارد.
role-user = کاربر
role-assistant = دستیار
role-tool = ابزار
role-other = سیستم
rows-left-out =
    { $count ->
        [one] { $n } نشست هنوز بارگیری نشده است.
       *[other] { $n } نشست هنوز بارگیری نشده‌اند.
    }
