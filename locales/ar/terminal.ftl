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
