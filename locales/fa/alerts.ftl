alerts-failing = هشدارها به { $name } نمی‌رسند.
alerts-heartbeat-failing = سیگنال ضربان به مقصد نمی‌رسد.
alerts-fault-refused = مقصد درخواست را رد کرد.
alerts-fault-unreachable = مقصد در دسترس نیست.
alerts-fault-timeout = مقصد به‌موقع پاسخ نداد.
alerts-fault-command = فرمان آن ناموفق بود.
alerts-fault-secret = نشانی یا توکن آن قابل‌استفاده نیست.
