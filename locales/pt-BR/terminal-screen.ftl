age-none = agora
length-second =
    { $count ->
        [one] { $n } segundo
       *[other] { $n } segundos
    }
length-minute =
    { $count ->
        [one] { $n } minuto
       *[other] { $n } minutos
    }
length-hour =
    { $count ->
        [one] { $n } hora
       *[other] { $n } horas
    }
length-day =
    { $count ->
        [one] { $n } dia
       *[other] { $n } dias
    }
age-second =
    { $count ->
        [one] há { $n } segundo
       *[other] há { $n } segundos
    }
age-minute =
    { $count ->
        [one] há { $n } minuto
       *[other] há { $n } minutos
    }
age-hour =
    { $count ->
        [one] há { $n } hora
       *[other] há { $n } horas
    }
age-day =
    { $count ->
        [one] há { $n } dia
       *[other] há { $n } dias
    }
