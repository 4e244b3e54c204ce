age-none = अब
length-second =
    { $count ->
        [one] { $n } सेकंड
       *[other] { $n } सेकंड
    }
length-minute =
    { $count ->
        [one] { $n } मिनट
       *[other] { $n } मिनट
    }
length-hour =
    { $count ->
        [one] { $n } घंटा
       *[other] { $n } घंटे
    }
length-day =
    { $count ->
        [one] { $n } दिन
       *[other] { $n } दिन
    }
age-second =
    { $count ->
        [one] { $n } सेकंड पहले
       *[other] { $n } सेकंड पहले
    }
age-minute =
    { $count ->
        [one] { $n } मिनट पहले
       *[other] { $n } मिनट पहले
    }
age-hour =
    { $count ->
        [one] { $n } घंटे पहले
       *[other] { $n } घंटे पहले
    }
age-day =
    { $count ->
        [one] { $n } दिन पहले
       *[other] { $n } दिन पहले
    }
