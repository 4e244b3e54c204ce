open-file = باز کردن فایل
open-title = پیش‌نمایش فایل ذخیره‌شده
open-intro = فایل‌ها را روی این صفحه رها کنید، انتخابشان کنید یا متنشان را جای‌گذاری کنید. ارزیابی در همین مرورگر انجام می‌شود و چیزی آپلود نمی‌شود.
open-formats = نتیجهٔ sessions.list، خروجی openclaw sessions --json، مخزن‌های sessions.json و فایل‌های خروجی runvitals پذیرفته می‌شوند.
open-pick = انتخاب فایل‌ها
open-paste-label = جای‌گذاری JSON
open-paste-submit = پیش‌نمایش متن
pasted-text = متن جای‌گذاری‌شده
preview-close = بستن پیش‌نمایش

file-error-title = خواندن { $name } ممکن نیست
file-error-dismiss = بستن
file-empty-fix = فایل خالی است. دوباره ذخیره‌اش کنید و مطمئن شوید فرمانی که آن را نوشته موفق بوده است.
file-too-large-fix = از سقف { $megabytes } مگابایت بزرگ‌تر است. مسیرش را به runvitals export بدهید، هر بار برای یک عامل.
file-cut-short-fix = انتهای آن ناقص است. دوباره آن را کامل ذخیره یا کپی کنید.
file-not-json-fix = قالب آن JSON نیست. هر چه پیش یا پس از خود JSON آمده است بردارید.
file-not-sessions-fix = قالب آن JSON است، اما فهرست نشست‌ها، مخزن نشست‌ها یا فایل خروجی نیست.
file-refusal-fix = به‌جای نشست‌ها، پاسخ رد درگاه در آن است. علت را برطرف و دوباره ذخیره کنید.
file-newer-export-fix = این خروجی را نسخهٔ جدیدتری از runvitals ساخته است. برای باز کردنش برنامه را به‌روز کنید.
file-database-fix = مرورگر نمی‌تواند پایگاه دادهٔ SQLite را همراه لاگش بخواند. این را روی رایانهٔ آن اجرا کنید و فایل حاصل را باز کنید. اگر OpenClaw در ‎{ "~/.openclaw" }‎ نیست، پوشهٔ وضعیت آن یا مسیر پایگاه داده را بدهید.
file-unreadable-fix = مرورگر نتوانست آن را بخواند. اگر پوشه است، فایل‌های درون آن را انتخاب کنید.

as-of-label = زمان ارزیابی
as-of-grace = مهلت، به ثانیه
as-of-reset = بازنشانی
as-of-hint = زمان یا مهلت را تغییر دهید تا ببینید چه چیزی «راکد» می‌شود.
as-of-moved = حالت فرضی: این ارزیابی‌ها برای زمان و مهلتی است که اینجا انتخاب شده، با این فرض که اتفاق دیگری نیفتاده باشد.

export-menu = خروجی گرفتن
export-snapshot = اسنپ‌شات (JSON)
export-redacted = اسنپ‌شات بدون نام‌ها (JSON)
export-csv = صفحه‌گسترده (CSV)

last-snapshot = این مرورگر اسنپ‌شاتی از { $name } نگه داشته که { $ago } گرفته شده است.
last-snapshot-open = باز کردن آخرین اسنپ‌شات
last-snapshot-forget = پاک کردن آن
