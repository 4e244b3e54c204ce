age-none = ora
length-second =
    { $count ->
        [one] { $n } secondo
        [many] { $n } secondi
       *[other] { $n } secondi
    }
length-minute =
    { $count ->
        [one] { $n } minuto
        [many] { $n } minuti
       *[other] { $n } minuti
    }
length-hour =
    { $count ->
        [one] { $n } ora
        [many] { $n } ore
       *[other] { $n } ore
    }
length-day =
    { $count ->
        [one] { $n } giorno
        [many] { $n } giorni
       *[other] { $n } giorni
    }
age-second =
    { $count ->
        [one] { $n } secondo fa
        [many] { $n } secondi fa
       *[other] { $n } secondi fa
    }
age-minute =
    { $count ->
        [one] { $n } minuto fa
        [many] { $n } minuti fa
       *[other] { $n } minuti fa
    }
age-hour =
    { $count ->
        [one] { $n } ora fa
        [many] { $n } ore fa
       *[other] { $n } ore fa
    }
age-day =
    { $count ->
        [one] { $n } giorno fa
        [many] { $n } giorni fa
       *[other] { $n } giorni fa
    }
