database-damaged = Jedna z baz danych runvitals została uszkodzona i część zapisów mogła przepaść. Uszkodzony plik zachowano jako { $path }. Przenieś go lub usuń, aby ten komunikat zniknął.
database-disk-full = Dysk jest pełny, więc runvitals nie może zapisać { $path }. Zwolnij trochę miejsca.
database-newer-version = Plik { $path } został zapisany przez nowszą wersję runvitals i pozostaje bez zmian. Zaktualizuj runvitals.
database-unusable = runvitals nie może zapisać { $path }.
database-in-memory = Monitorowanie i alerty nadal działają. Zapisy z tego czasu przepadną, jeśli runvitals zatrzyma się przed usunięciem problemu.
tab-history = Historia
history-off = Dla demo i zapisanych plików historia nie jest prowadzona.
history-unavailable = Nie udało się wczytać historii, więc dane mogą być stare. Trwa kolejna próba.
history-span = Okres
history-chart = Przebiegi według wyniku
history-now = Teraz
chart-gap = Może brakować przebiegów
history-begins = Historia jest pełna dopiero od { $time }.
history-failing-jobs = Zadania z największą liczbą błędów
history-failing-sessions = Sesje z największą liczbą błędów
history-failures =
    { $count ->
        [one] { $n } błąd
        [few] { $n } błędy
        [many] { $n } błędów
       *[other] { $n } błędu
    }
history-events = Co się wydarzyło
history-new = Od Twojej ostatniej wizyty ({ $ago })
history-earlier = Wcześniej
history-nothing = Nie zarejestrowano żadnego błędu, problemu ani luki.
history-more = Pokaż więcej
history-rest = To nie wszystko. Pełną listę podaje polecenie runvitals history --json.
history-open = Nadal występuje.
history-resolved = Rozwiązany. Czas trwania: { $duration }.
history-acknowledged = Przyjęty do wiadomości przez: { $name }.
history-action = { $target }, przez: { $name }
history-prune = Usuń archiwa
gap = Luka
gap-down = Nie można było odczytać źródła ({ $duration })
gap-down-still = Nadal nie można odczytać źródła ({ $duration })
gap-stopped = Program runvitals był zatrzymany ({ $duration })
gap-stopped-still = Program runvitals nadal nie monitoruje ({ $duration })
gap-interrupted = Nie działał runvitals lub jego komputer ({ $duration })
gap-filled = Przebiegi z tego czasu uzupełniono z dzienników bramy. Może brakować części problemów.
gap-unfilled = Może brakować przebiegów i problemów z tego czasu.
mark-help-shared = Dotyczy to wszystkich użytkowników tej konsoli, do następnego przebiegu sesji.
mark-refused = Nie udało się zapisać zmiany, więc ją cofnięto.
