age-none = jetzt
length-second =
    { $count ->
        [one] { $n } Sekunde
       *[other] { $n } Sekunden
    }
length-minute =
    { $count ->
        [one] { $n } Minute
       *[other] { $n } Minuten
    }
length-hour =
    { $count ->
        [one] { $n } Stunde
       *[other] { $n } Stunden
    }
length-day =
    { $count ->
        [one] { $n } Tag
       *[other] { $n } Tage
    }
age-second =
    { $count ->
        [one] vor { $n } Sekunde
       *[other] vor { $n } Sekunden
    }
age-minute =
    { $count ->
        [one] vor { $n } Minute
       *[other] vor { $n } Minuten
    }
age-hour =
    { $count ->
        [one] vor { $n } Stunde
       *[other] vor { $n } Stunden
    }
age-day =
    { $count ->
        [one] vor { $n } Tag
       *[other] vor { $n } Tagen
    }
