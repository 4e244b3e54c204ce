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
terminal-hidden =
    { $count ->
        [one] فیلترهای شما { $n } مورد را پنهان می‌کنند.
       *[other] فیلترهای شما { $n } مورد را پنهان می‌کنند.
    }
terminal-next = گام بعدی: { $step }
terminal-more =
    { $count ->
        [one] و { $n } مورد مشابه دیگر، که ‎--json‎ آن را فهرست می‌کند.
       *[other] و { $n } مورد مشابه دیگر، که ‎--json‎ آن‌ها را فهرست می‌کند.
    }
check-matches =
    { $count ->
        [one] { $n } مورد با ‎--fail-on‎ مطابقت دارد
       *[other] { $n } مورد با ‎--fail-on‎ مطابقت دارند
    }
terminal-reading = در حال خواندن نشست‌ها از { $name }
terminal-listening = در حال گوش دادن به اجرایی که یک ابزار را بارها فراخوانی کرده است
terminal-awaiting-audit = در انتظار سابقهٔ ممیزی اجرایی که همین حالا ناموفق شد
