age-none = teraz
length-second =
    { $count ->
        [one] { $n } sekunda
        [few] { $n } sekundy
        [many] { $n } sekund
       *[other] { $n } sekundy
    }
length-minute =
    { $count ->
        [one] { $n } minuta
        [few] { $n } minuty
        [many] { $n } minut
       *[other] { $n } minuty
    }
length-hour =
    { $count ->
        [one] { $n } godzina
        [few] { $n } godziny
        [many] { $n } godzin
       *[other] { $n } godziny
    }
length-day =
    { $count ->
        [one] { $n } dzień
        [few] { $n } dni
        [many] { $n } dni
       *[other] { $n } dnia
    }
age-second =
    { $count ->
        [one] { $n } sekundę temu
        [few] { $n } sekundy temu
        [many] { $n } sekund temu
       *[other] { $n } sekundy temu
    }
age-minute =
    { $count ->
        [one] { $n } minutę temu
        [few] { $n } minuty temu
        [many] { $n } minut temu
       *[other] { $n } minuty temu
    }
age-hour =
    { $count ->
        [one] { $n } godzinę temu
        [few] { $n } godziny temu
        [many] { $n } godzin temu
       *[other] { $n } godziny temu
    }
age-day =
    { $count ->
        [one] { $n } dzień temu
        [few] { $n } dni temu
        [many] { $n } dni temu
       *[other] { $n } dnia temu
    }
