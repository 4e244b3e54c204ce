terminal-ago = { $duration } temu
terminal-second = { $n } s
terminal-minute = { $n } min
terminal-hour = { $n } godz.
terminal-day =
    { $count ->
        [one] { $n } dzień
        [few] { $n } dni
        [many] { $n } dni
       *[other] { $n } dnia
    }
terminal-probable = { $status } (prawdopodobnie)
terminal-connected = Połączono. Sesje: { $n }.
terminal-hidden-findings =
    { $count ->
        [one] Filtry ukrywają { $n } sesję wymagającą uwagi.
        [few] Filtry ukrywają { $n } sesje wymagające uwagi.
        [many] Filtry ukrywają { $n } sesji wymagających uwagi.
       *[other] Filtry ukrywają { $n } sesji wymagającej uwagi.
    }
column-label = Etykieta

check-none-found = Niczego nie znaleziono
check-outdated = Lista jest starsza niż okres karencji, więc od tego czasu któraś sesja mogła dostać status „Nieaktualna”.
