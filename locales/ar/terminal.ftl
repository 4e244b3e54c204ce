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
terminal-hidden-findings =
    { $count ->
        [zero] لا تخفي التصفية أي جلسة تستدعي الانتباه.
        [one] تخفي التصفية جلسة واحدة تستدعي الانتباه.
        [two] تخفي التصفية جلستين تستدعيان الانتباه.
        [few] تخفي التصفية { $n } جلسات تستدعي الانتباه.
        [many] تخفي التصفية { $n } جلسة تستدعي الانتباه.
       *[other] تخفي التصفية { $n } جلسة تستدعي الانتباه.
    }
column-label = التسمية

check-none-found = لم يُعثر على شيء
check-outdated = القائمة أقدم من مهلة السماح، فربما أصبحت إحدى الجلسات «راكدة» منذ ذلك الحين.
