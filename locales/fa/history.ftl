database-damaged = یکی از پایگاه‌های دادهٔ runvitals خراب شد و شاید بخشی از سوابقش از دست رفته باشد. فایل خراب با نام { $path } نگه داشته شده است. برای برداشتن این پیام، آن را جابه‌جا یا حذف کنید.
database-disk-full = دیسک پر است، پس runvitals نمی‌تواند در { $path } بنویسد. کمی فضا آزاد کنید.
database-newer-version = فایل { $path } را نسخهٔ جدیدتری از runvitals نوشته است و دست‌نخورده می‌ماند. runvitals را به‌روز کنید.
database-unusable = برنامهٔ runvitals نمی‌تواند در { $path } بنویسد.
database-in-memory = پایش و هشدارها ادامه دارد. اگر runvitals پیش از رفع این مشکل متوقف شود، آنچه در این فاصله ثبت شده از دست می‌رود.
tab-history = تاریخچه
history-off = برای نسخهٔ نمایشی یا فایل ذخیره‌شده چیزی ثبت نمی‌شود.
history-unavailable = تاریخچه بارگیری نشد، پس آنچه می‌بینید شاید قدیمی باشد. در حال تلاش دوباره.
history-span = بازه
history-chart = اجراها، به تفکیک نتیجه
history-now = اکنون
chart-gap = شاید اجراهایی ثبت نشده باشد
history-begins = سوابق فقط از { $time } به بعد کامل است.
history-failing-jobs = کارهای دارای بیشترین شکست
history-failing-sessions = نشست‌های دارای بیشترین شکست
history-failures =
    { $count ->
        [one] { $n } شکست
       *[other] { $n } شکست
    }
history-events = آنچه رخ داد
history-new = از آخرین بازدید شما ({ $ago })
history-earlier = پیش‌تر
history-nothing = هیچ شکست، مورد نیازمند رسیدگی یا وقفه‌ای ثبت نشده است.
history-more = نمایش بیشتر
history-rest = موارد بیشتری هم هست. فرمان runvitals history --json همه را فهرست می‌کند.
history-open = هنوز برطرف نشده است.
history-resolved = پس از { $duration } برطرف شد.
history-acknowledged = دیده‌شده توسط { $name }.
history-action = { $target }، توسط { $name }
history-prune = حذف بایگانی‌ها
gap = وقفهٔ پایش
gap-down = منبع به مدت { $duration } خوانده نمی‌شد
gap-down-still = منبع { $duration } است که خوانده نمی‌شود
gap-stopped = برنامهٔ runvitals به مدت { $duration } متوقف بود
gap-stopped-still = پایش runvitals از { $duration } پیش متوقف است
gap-interrupted = برنامهٔ runvitals یا رایانهٔ آن به مدت { $duration } از کار افتاده بود
gap-filled = اجراهای این بازه از روی لاگ‌های درگاه تکمیل شد. شاید موارد نیازمند رسیدگی ثبت نشده باشد.
gap-unfilled = شاید اجراها و موارد نیازمند رسیدگی این بازه ثبت نشده باشد.
mark-help-shared = این کار برای همهٔ کاربران این کنسول و تا اجرای بعدی نشست اعتبار دارد.
mark-refused = این تغییر ذخیره نشد، پس برگردانده شد.
