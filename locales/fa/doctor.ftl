unreachable-title = درگاه در دسترس نیست
unreachable-fix =
    { $place ->
        [page] نشانی را بررسی کنید و مطمئن شوید درگاه در حال اجراست. در سایت HTTPS، مرورگر باید اجازهٔ دسترسی به شبکهٔ محلی شما را هم داشته باشد. روی رایانهٔ درگاه اجرا کنید:
       *[server] نشانی را بررسی کنید و مطمئن شوید درگاه در حال اجراست. روی رایانهٔ آن اجرا کنید:
    }
untrusted-certificate-title = گواهی درگاه مورد اعتماد نیست
untrusted-certificate-fix = اگر خودامضاست، runvitals را با ‎--tls-fingerprint‎ و اثر انگشت SHA-256 گواهی اجرا کنید. این فرمان روی رایانهٔ درگاه آن را نشان می‌دهد:
not-a-gateway-title = این نشانی درگاه OpenClaw نیست
not-a-gateway-fix = پاسخی رسید، اما دست‌دهی OpenClaw نبود. پورت را بررسی کنید و اگر پراکسی دارید، مطمئن شوید WebSocket را عبور می‌دهد.
connection-lost-title = اتصال به درگاه قطع شد
connection-lost-fix = شاید در حال راه‌اندازی مجدد باشد. اگر برنگشت، این را روی رایانهٔ آن اجرا کنید:
unresponsive-title = درگاه دیگر پاسخ نمی‌دهد
unresponsive-fix = شاید بار آن زیاد باشد یا این رایانه در حالت خواب بوده باشد. اگر برنگشت، این را روی رایانهٔ درگاه اجرا کنید:
starting-title = درگاه هنوز در حال راه‌اندازی است
starting-fix = فقط باید صبر کنید.

token-missing-title = درگاه توکن می‌خواهد
token-rejected-title = درگاه توکن را نپذیرفت
password-missing-title = درگاه گذرواژه می‌خواهد
password-rejected-title = درگاه گذرواژه را نپذیرفت
device-token-rejected-title = درگاه دیگر توکن این دستگاه را نمی‌پذیرد
device-token-rejected-fix =
    { $place ->
        [page] توکن باطل یا جایگزین شده است. برای ورود دوباره، توکن یا گذرواژهٔ درگاه را وارد کنید.
       *[server] توکن باطل یا جایگزین شده است. OPENCLAW_GATEWAY_TOKEN یا OPENCLAW_GATEWAY_PASSWORD را تنظیم و runvitals را دوباره اجرا کنید.
    }
rate-limited-title = درگاه به‌دلیل تلاش‌های ناموفق زیاد، ورود را نمی‌پذیرد
rate-limited-fix = توکن یا گذرواژه را بررسی کنید و چند دقیقه صبر کنید تا قفل برداشته شود.

pairing-required-title = این دستگاه باید جفت شود
pairing-required-fix = آن را روی رایانهٔ درگاه تأیید کنید. تلاش بعدی موفق خواهد بود.
origin-refused-title = درگاه مبدأ این صفحه را مجاز نمی‌داند
origin-refused-fix = مبدأ { $origin } را در فایل openclaw.json درگاه، کنار مبدأهای موجود، به gateway.controlUi.allowedOrigins اضافه کنید و درگاه را دوباره راه‌اندازی کنید:
missing-scope-title = این دستگاه اجازهٔ خواندن نشست‌ها را ندارد
missing-scope-fix = درگاه آن را بدون مجوز operator.read پذیرفته است. دستگاهی را که runvitals نام دارد پیدا و حذف کنید، سپس دوباره وصل شوید تا از نو جفت شود:
protocol-mismatch-title = نسخهٔ پروتکل درگاه متفاوت است
protocol-mismatch-fix = درگاه پروتکل { $theirs } را می‌خواهد و runvitals از پروتکل { $ours } استفاده می‌کند. هر کدام را که قدیمی‌تر است به‌روز کنید.
protocol-unknown-fix = درگاه پروتکل { $ours } را که runvitals به کار می‌برد نمی‌پذیرد. هر کدام را که قدیمی‌تر است به‌روز کنید.
refused-title = درگاه اتصال را نپذیرفت
list-failed-title = درگاه نتوانست نشست‌هایش را فهرست کند
see-gateway-log-fix = علت باید در لاگ آن آمده باشد. روی رایانهٔ آن اجرا کنید:

unreadable-title = منبع خوانده نمی‌شود
unreadable-fix =
    { $place ->
        [page] صفحه‌ای که این کنسول در آن جاسازی شده باید نتیجهٔ sessions.list را فراهم کند.
       *[server] شاید در حال نوشته شدن باشد. با هر تغییر دوباره خوانده می‌شود.
    }
server-gone-title = دسترسی به runvitals ممکن نیست
server-gone-fix = برنامهٔ پشت این صفحه متوقف شده یا شبکه قطع است. آن را دوباره اجرا کنید و پیوندی را که نشان می‌دهد باز کنید:
link-expired-title = این صفحه به پیوندی نیاز دارد که runvitals نشان داده است
link-expired-fix = هر بار راه‌اندازی پیوند خودش را دارد که به ‎{ "#token=…" }‎ ختم می‌شود. آخرین پیوند را از ترمینال باز کنید.
