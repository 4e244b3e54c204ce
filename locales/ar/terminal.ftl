terminal-ago = قبل { $duration }
terminal-second = { $n } ث
terminal-minute = { $n } د
terminal-hour = { $n } س
terminal-day =
    { $count ->
        [zero] { $n } يوم
        [one] يوم واحد
        [two] { $n } يوم
        [few] { $n } أيام
        [many] { $n } يومًا
       *[other] { $n } يوم
    }
terminal-probable = { $status } (على الأرجح)
terminal-connected = تم الاتصال. عدد الجلسات: { $n }.
column-label = التسمية
check-none-found = لم يُعثر على شيء
check-outdated = القائمة أقدم من مهلة السماح، فربما أصبحت إحدى الجلسات «راكدة» منذ ذلك الحين.
terminal-hidden =
    { $count ->
        [zero] لا تخفي عوامل التصفية أي تنبيه.
        [one] تخفي عوامل التصفية تنبيهًا واحدًا.
        [two] تخفي عوامل التصفية تنبيهين.
        [few] تخفي عوامل التصفية { $n } تنبيهات.
        [many] تخفي عوامل التصفية { $n } تنبيهًا.
       *[other] تخفي عوامل التصفية { $n } تنبيه.
    }
terminal-next = الخطوة التالية: { $step }
terminal-more =
    { $count ->
        [zero] لا تنبيهات مماثلة أخرى يعرضها ‎--json‎.
        [one] وتنبيه مماثل آخر يعرضه ‎--json‎.
        [two] وتنبيهان مماثلان آخران يعرضهما ‎--json‎.
        [few] و{ $n } تنبيهات مماثلة أخرى يعرضها ‎--json‎.
        [many] و{ $n } تنبيهًا مماثلًا آخر يعرضها ‎--json‎.
       *[other] و{ $n } تنبيه مماثل آخر يعرضها ‎--json‎.
    }
check-matches =
    { $count ->
        [zero] لا شيء يطابق ‎--fail-on‎
        [one] عنصر واحد يطابق ‎--fail-on‎
        [two] عنصران يطابقان ‎--fail-on‎
        [few] { $n } عناصر تطابق ‎--fail-on‎
        [many] { $n } عنصرًا يطابق ‎--fail-on‎
       *[other] { $n } عنصر يطابق ‎--fail-on‎
    }
terminal-reading = جارٍ قراءة الجلسات من { $name }
terminal-listening = جارٍ الاستماع إلى تشغيل استدعى أداة واحدة مرات كثيرة
terminal-awaiting-audit = بانتظار سجل التدقيق لتشغيل فشل للتو
