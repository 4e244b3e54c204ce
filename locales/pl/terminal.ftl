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
column-label = Etykieta

check-none-found = Niczego nie znaleziono
check-outdated = Lista jest starsza niż okres karencji, więc od tego czasu któraś sesja mogła dostać status „Nieaktualna”.
