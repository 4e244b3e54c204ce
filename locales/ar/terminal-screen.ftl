age-none = الآن
length-second =
    { $count ->
        [zero] { $n } ثانية
        [one] ثانية
        [two] ثانيتان
        [few] { $n } ثوان
        [many] { $n } ثانية
       *[other] { $n } ثانية
    }
length-minute =
    { $count ->
        [zero] { $n } دقيقة
        [one] دقيقة
        [two] دقيقتان
        [few] { $n } دقائق
        [many] { $n } دقيقة
       *[other] { $n } دقيقة
    }
length-hour =
    { $count ->
        [zero] { $n } ساعة
        [one] ساعة
        [two] ساعتان
        [few] { $n } ساعات
        [many] { $n } ساعة
       *[other] { $n } ساعة
    }
length-day =
    { $count ->
        [zero] { $n } يوم
        [one] يوم
        [two] يومان
        [few] { $n } أيام
        [many] { $n } يومًا
       *[other] { $n } يوم
    }
age-second =
    { $count ->
        [zero] قبل { $n } ثانية
        [one] قبل ثانية واحدة
        [two] قبل ثانيتين
        [few] قبل { $n } ثوانِ
        [many] قبل { $n } ثانية
       *[other] قبل { $n } ثانية
    }
age-minute =
    { $count ->
        [zero] قبل { $n } دقيقة
        [one] قبل دقيقة واحدة
        [two] قبل دقيقتين
        [few] قبل { $n } دقائق
        [many] قبل { $n } دقيقة
       *[other] قبل { $n } دقيقة
    }
age-hour =
    { $count ->
        [zero] قبل { $n } ساعة
        [one] قبل ساعة واحدة
        [two] قبل ساعتين
        [few] قبل { $n } ساعات
        [many] قبل { $n } ساعة
       *[other] قبل { $n } ساعة
    }
age-day =
    { $count ->
        [zero] قبل { $n } يوم
        [one] قبل يوم واحد
        [two] قبل يومين
        [few] قبل { $n } أيام
        [many] قبل { $n } يومًا
       *[other] قبل { $n } يوم
    }
