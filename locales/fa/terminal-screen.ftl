age-none = اکنون
length-second =
    { $count ->
        [one] { $n } ثانیه
       *[other] { $n } ثانیه
    }
length-minute =
    { $count ->
        [one] { $n } دقیقه
       *[other] { $n } دقیقه
    }
length-hour =
    { $count ->
        [one] { $n } ساعت
       *[other] { $n } ساعت
    }
length-day =
    { $count ->
        [one] { $n } روز
       *[other] { $n } روز
    }
age-second =
    { $count ->
        [one] { $n } ثانیه پیش
       *[other] { $n } ثانیه پیش
    }
age-minute =
    { $count ->
        [one] { $n } دقیقه پیش
       *[other] { $n } دقیقه پیش
    }
age-hour =
    { $count ->
        [one] { $n } ساعت پیش
       *[other] { $n } ساعت پیش
    }
age-day =
    { $count ->
        [one] { $n } روز پیش
       *[other] { $n } روز پیش
    }
