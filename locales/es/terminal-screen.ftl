age-none = ahora
length-second =
    { $count ->
        [one] { $n } segundo
        [many] { $n } segundos
       *[other] { $n } segundos
    }
length-minute =
    { $count ->
        [one] { $n } minuto
        [many] { $n } minutos
       *[other] { $n } minutos
    }
length-hour =
    { $count ->
        [one] { $n } hora
        [many] { $n } horas
       *[other] { $n } horas
    }
length-day =
    { $count ->
        [one] { $n } día
        [many] { $n } días
       *[other] { $n } días
    }
age-second =
    { $count ->
        [one] hace { $n } segundo
        [many] hace { $n } segundos
       *[other] hace { $n } segundos
    }
age-minute =
    { $count ->
        [one] hace { $n } minuto
        [many] hace { $n } minutos
       *[other] hace { $n } minutos
    }
age-hour =
    { $count ->
        [one] hace { $n } hora
        [many] hace { $n } horas
       *[other] hace { $n } horas
    }
age-day =
    { $count ->
        [one] hace { $n } día
        [many] hace { $n } días
       *[other] hace { $n } días
    }
