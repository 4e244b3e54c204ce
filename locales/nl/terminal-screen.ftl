age-none = nu
length-second =
    { $count ->
        [one] { $n } seconde
       *[other] { $n } seconden
    }
length-minute =
    { $count ->
        [one] { $n } minuut
       *[other] { $n } minuten
    }
length-hour =
    { $count ->
        [one] { $n } uur
       *[other] { $n } uur
    }
length-day =
    { $count ->
        [one] { $n } dag
       *[other] { $n } dagen
    }
age-second =
    { $count ->
        [one] { $n } seconde geleden
       *[other] { $n } seconden geleden
    }
age-minute =
    { $count ->
        [one] { $n } minuut geleden
       *[other] { $n } minuten geleden
    }
age-hour =
    { $count ->
        [one] { $n } uur geleden
       *[other] { $n } uur geleden
    }
age-day =
    { $count ->
        [one] { $n } dag geleden
       *[other] { $n } dagen geleden
    }
