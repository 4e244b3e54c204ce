pruning-measuring = در حال اندازه‌گیری { $path }
pruning-removing = در حال حذف فایل‌ها از { $path }
pruning-total = مجموع
pruning-files =
    { $count ->
        [one] { $n } فایل
       *[other] { $n } فایل
    }
pruning-removed = حذف‌شده‌ها
pruning-too-old = بیش از حد قدیمی
pruning-over-budget = بیش از سهمیه
pruning-newest = جدیدترین آن‌ها مربوط به { $ago } است.
pruning-lost =
    { $count ->
        [one] { $n } گفتگو برای همیشه از دست می‌رود.
       *[other] { $n } گفتگو برای همیشه از دست می‌رود.
    }
pruning-declined = چیزی حذف نشد.
pruning-dry-run = این فقط پیش‌نمایش بود. برای حذف فایل‌ها ‎--apply‎ را اضافه کنید.
pruning-no-sessions = در { $path } هیچ نشستی نیست.
pruning-no-thresholds = هیچ آستانه‌ای تعیین نشده، پس چیزی حذف نخواهد شد. ‎--deleted‎ یا ‎--reset‎ یا ‎--leftovers‎ یا ‎--max-bytes‎ را بدهید.
pruning-only-warns = آستانه‌های { $path } به کار نمی‌روند، چون session.maintenance.mode برابر "warn" است.
pruning-thresholds = آستانه‌ها از { $path }: { $settings }.
pruning-old-release = در این نسخهٔ OpenClaw، بایگانی نشست‌های حذف‌شده تابع pruneAfter است.
pruning-leftovers = برای حذف نسخه‌های پیش از ترمیم و فایل‌های موقت قدیمی، ‎--leftovers 7d‎ را بدهید.
pruning-vanished = فایل‌هایی که از قبل حذف شده بودند: { $files }.
pruning-linked = مسیر { $path } پشت یک پیوند است، پس دست‌نخورده می‌ماند. برای پاک‌سازی، آن را به‌عنوان DIR بدهید.
pruning-other-state = مسیر { $path } در پوشهٔ وضعیت OpenClaw دیگری است، پس دست‌نخورده می‌ماند. برای پاک‌سازی، آن را به‌عنوان DIR بدهید.
pruning-skipped = { $error }. آنچه به آن وابسته است پاک‌سازی نمی‌شود.
pruning-replaced = مسیر { $path } دیگر همان پوشه‌ای نیست که بررسی شده بود، پس چیزی از آن حذف نمی‌شود
pruning-cannot-remove = حذف { $path } ممکن نیست
pruning-cannot-ask = گرفتن تأیید پیش از حذف ممکن نیست. برای گذشتن از این پرسش ‎--yes‎ را اضافه کنید
pruning-future = زمان ‎--now‎ در آینده است، پس ‎--apply‎ فایل‌هایی را حذف می‌کند که هنوز به‌اندازهٔ کافی قدیمی نیستند. یکی از این دو گزینه را بردارید
pruning-cold = متن گفتگوهای ذخیره‌گاه سرد در آن است، که شاید تنها نسخهٔ تاریخچهٔ یک نشست فعال باشد
pruning-relative-store = مسیر session.store نسبی است، پس به پوشه‌ای بستگی دارد که درگاه از آن راه‌اندازی شده است
pruning-zero-age = باید بیشتر از صفر یا `false` باشد
