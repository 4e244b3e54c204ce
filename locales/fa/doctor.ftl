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
gateway-busy-title = درگاه فعلاً اتصالی نمی‌پذیرد
starting-fix = فقط باید صبر کنید.
token-missing-title = درگاه توکن می‌خواهد
token-rejected-title = درگاه توکن را نپذیرفت
give-token-fix =
    { $place ->
        [page] مقدار gateway.auth.token را از فایل openclaw.json درگاه وارد کنید.
       *[server] توکن همان مقدار gateway.auth.token در فایل openclaw.json درگاه است. اگر فایل openclaw.json این رایانه برای این درگاه توکنی دارد، آن را همان‌جا اصلاح کنید. وگرنه متغیر OPENCLAW_GATEWAY_TOKEN را تنظیم کنید و runvitals را دوباره اجرا کنید.
    }
password-missing-title = درگاه گذرواژه می‌خواهد
password-rejected-title = درگاه گذرواژه را نپذیرفت
give-password-fix =
    { $place ->
        [page] مقدار gateway.auth.password را از فایل openclaw.json درگاه وارد کنید.
       *[server] گذرواژه همان مقدار gateway.auth.password در فایل openclaw.json درگاه است. اگر فایل openclaw.json این رایانه برای این درگاه گذرواژه‌ای دارد، آن را همان‌جا اصلاح کنید. وگرنه متغیر OPENCLAW_GATEWAY_PASSWORD را تنظیم کنید و runvitals را دوباره اجرا کنید.
    }
device-token-rejected-title = درگاه دیگر توکن این دستگاه را نمی‌پذیرد
device-token-rejected-fix =
    { $place ->
        [page] توکن باطل یا جایگزین شده است. برای ورود دوباره، توکن یا گذرواژهٔ درگاه را وارد کنید.
       *[server] توکن باطل یا جایگزین شده است. OPENCLAW_GATEWAY_TOKEN یا OPENCLAW_GATEWAY_PASSWORD را تنظیم و runvitals را دوباره اجرا کنید.
    }
scope-mismatch-title = توکن این دستگاه آنچه را runvitals می‌خواهد اجازه نمی‌دهد
scope-mismatch-fix = خود توکن معتبر است. یک بار با توکن یا گذرواژهٔ درگاه وصل شوید و اگر اینجا درخواستی دیده شد، آن را تأیید کنید:
secret-not-configured-title = درگاه توکن یا گذرواژه‌ای از خود ندارد
secret-not-configured-fix = تا وقتی نداشته باشد، کسی نمی‌تواند وارد شود. در فایل openclaw.json آن، gateway.auth.token یا gateway.auth.password را مطابق gateway.auth.mode تنظیم کنید و درگاه را دوباره راه‌اندازی کنید.
unauthorized-title = درگاه به این اتصال اجازه نداد
unauthorized-fix = شاید مشکل از توکن نباشد. اگر پشت پراکسی هستید، gateway.trustedProxies را بررسی کنید و مطمئن شوید کاربر پراکسی مجاز است. دلیل در لاگ درگاه آمده است:
verified-user-required-title = درگاه باید بداند چه کسی وصل می‌شود
verified-user-required-fix = درگاه نقش‌ها را به افراد می‌دهد، پس توکن دستگاه کافی نیست. از راه پراکسی مورد اعتماد آن یا Tailscale وصل شوید، یا از توکن یا گذرواژهٔ درگاه استفاده کنید.
identity-header-required-title = پراکسی به درگاه نگفت چه کسی وصل می‌شود
identity-header-required-fix = به‌جای نشانی خود درگاه از نشانی پراکسی استفاده کنید و مطمئن شوید پراکسی سرآیندهای هویت را به درخواست‌های WebSocket می‌افزاید. توکن جای آن‌ها را نمی‌گیرد.
tailscale-rejected-title = درگاه نتوانست هویت Tailscale شما را تأیید کند
tailscale-rejected-fix = از دستگاهی که شخصی در آن وارد حسابش شده است به نشانی Tailscale Serve درگاه وصل شوید، یا از توکن یا گذرواژهٔ درگاه استفاده کنید. روی هر دو رایانه این را بررسی کنید:
signature-rejected-title = درگاه امضای این دستگاه را نپذیرفت
signature-rejected-fix = مشکل از توکن نیست. اگر ادامه یافت، مطمئن شوید ساعت درگاه پایدار است و هیچ پراکسی‌ای پیام‌های WebSocket را تغییر نمی‌دهد، و runvitals را به‌روز کنید. جزئیات بیشتر در لاگ درگاه است:
proxy-refused-title = اتصال پیش از دست‌دهی درگاه رد شد
proxy-refused-fix = احتمالاً پراکسی جلوی درگاه ورود به حساب می‌خواهد. در فایل openclaw.json این رایانه، gateway.remote.url را برابر این نشانی و gateway.remote.edgeAuth را برابر سرآیندهای پراکسی بگذارید.
rate-limited-title = درگاه به‌دلیل تلاش‌های ناموفق زیاد، ورود را نمی‌پذیرد
rate-limited-fix = توکن یا گذرواژه را بررسی کنید و چند دقیقه صبر کنید تا قفل برداشته شود.
pairing-required-title = این دستگاه باید جفت شود
pairing-required-fix = آن را روی رایانهٔ درگاه تأیید کنید. پس از آن runvitals خودش وصل می‌شود.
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
server-gone-fix = برنامهٔ پشت این صفحه متوقف شده یا شبکه قطع است. به‌محض اجرای runvitals، این صفحه خودش دوباره وصل می‌شود:
link-expired-title = این مرورگر وارد نشده است
link-expired-fix = برای ورود، پیوندی که runvitals در آخرین راه‌اندازی نشان داده، یا پیوندی از «runvitals access add» لازم است. اگر قبلاً وارد شده بودید، آن دسترسی پایان یافته است.
