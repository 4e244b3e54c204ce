age-none = maintenant
length-second =
    { $count ->
        [one] { $n } seconde
        [many] { $n } secondes
       *[other] { $n } secondes
    }
length-minute =
    { $count ->
        [one] { $n } minute
        [many] { $n } minutes
       *[other] { $n } minutes
    }
length-hour =
    { $count ->
        [one] { $n } heure
        [many] { $n } heures
       *[other] { $n } heures
    }
length-day =
    { $count ->
        [one] { $n } jour
        [many] { $n } jours
       *[other] { $n } jours
    }
age-second =
    { $count ->
        [one] il y a { $n } seconde
        [many] il y a { $n } secondes
       *[other] il y a { $n } secondes
    }
age-minute =
    { $count ->
        [one] il y a { $n } minute
        [many] il y a { $n } minutes
       *[other] il y a { $n } minutes
    }
age-hour =
    { $count ->
        [one] il y a { $n } heure
        [many] il y a { $n } heures
       *[other] il y a { $n } heures
    }
age-day =
    { $count ->
        [one] il y a { $n } jour
        [many] il y a { $n } jours
       *[other] il y a { $n } jours
    }
