age-none = şimdi
length-second =
    { $count ->
        [one] { $n } saniye
       *[other] { $n } saniye
    }
length-minute =
    { $count ->
        [one] { $n } dakika
       *[other] { $n } dakika
    }
length-hour =
    { $count ->
        [one] { $n } saat
       *[other] { $n } saat
    }
length-day =
    { $count ->
        [one] { $n } gün
       *[other] { $n } gün
    }
age-second =
    { $count ->
        [one] { $n } saniye önce
       *[other] { $n } saniye önce
    }
age-minute =
    { $count ->
        [one] { $n } dakika önce
       *[other] { $n } dakika önce
    }
age-hour =
    { $count ->
        [one] { $n } saat önce
       *[other] { $n } saat önce
    }
age-day =
    { $count ->
        [one] { $n } gün önce
       *[other] { $n } gün önce
    }
