terminal-ago = { $duration } پیش
terminal-second = { $n } ثانیه
terminal-minute = { $n } دقیقه
terminal-hour = { $n } ساعت
terminal-day =
    { $count ->
        [one] { $n } روز
       *[other] { $n } روز
    }
terminal-probable = { $status } (احتمالاً)
terminal-connected = متصل شد. تعداد نشست‌ها: { $n }.
column-label = برچسب

check-none-found = چیزی پیدا نشد
check-outdated = عمر فهرست از مهلت بیشتر است، پس شاید اجرایی در این فاصله «راکد» شده باشد.
