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
terminal-hidden =
    { $count ->
        [one] Twoje filtry ukrywają { $n } problem.
        [few] Twoje filtry ukrywają { $n } problemy.
        [many] Twoje filtry ukrywają { $n } problemów.
       *[other] Twoje filtry ukrywają { $n } problemu.
    }
terminal-next = Następny krok: { $step }
terminal-more =
    { $count ->
        [one] I jeszcze { $n } podobny problem. Pełną listę podaje --json.
        [few] I jeszcze { $n } podobne problemy. Pełną listę podaje --json.
        [many] I jeszcze { $n } podobnych problemów. Pełną listę podaje --json.
       *[other] I jeszcze { $n } podobnego problemu. Pełną listę podaje --json.
    }
check-matches =
    { $count ->
        [one] { $n } problem pasuje do --fail-on
        [few] { $n } problemy pasują do --fail-on
        [many] { $n } problemów pasuje do --fail-on
       *[other] { $n } problemu pasuje do --fail-on
    }
terminal-reading = Odczytywanie sesji z { $name }
terminal-listening = Obserwowanie przebiegu, który wiele razy wywołał jedno narzędzie
terminal-awaiting-audit = Oczekiwanie na wpis audytu o przebiegu, który właśnie zakończył się błędem
