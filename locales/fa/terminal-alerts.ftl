alert-resolved = برطرف شد: { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } مورد برطرف شد
       *[other] { $n } مورد برطرف شد
    }
alert-more = و { $n } مورد دیگر، که در کنسول دیده می‌شود.
alert-effects-left = بخشی از آنچه این مشکل متوقف کرده بود، از آن پس اجرای موفقی نداشته است.
alert-flapping = این مشکل مدام تکرار می‌شود. پیام بعدی دربارهٔ آن وقتی می‌رسد که به مدت { $duration } تکرار نشده باشد.
alert-unwatched = تا این مشکل برطرف نشود، runvitals نمی‌تواند { $name } را پایش کند.
alert-start-host = برنامهٔ NanoClaw را اجرا کنید. تا آن زمان به هیچ پیامی پاسخ داده نمی‌شود.
alert-test-title = پیام آزمایشی از runvitals
alert-test-text = هشدارها به اینجا می‌رسند.
alerts-sent = { $name }: ارسال شد
alerts-not-sent = { $name }: ارسال نشد. { $reason }
alerts-none = در پیکربندی هیچ هشداری تعریف نشده است. یکی اضافه کنید، مانند { $example }
alerts-error-field = مقصدی از نوع { $type } فیلد `{ $name }` را نمی‌پذیرد
alerts-error-url = باید نشانی‌ای باشد که با ‎https://‎ یا ‎http://‎ آغاز شود
alerts-error-token = باید ASCII و بدون فاصله باشد
