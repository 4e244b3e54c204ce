warning-unreadable-rows =
    { $count ->
        [one] Pominięto { $n } wiersz, którego nie udało się odczytać.
        [few] Pominięto { $n } wiersze, których nie udało się odczytać.
        [many] Pominięto { $n } wierszy, których nie udało się odczytać.
       *[other] Pominięto { $n } wiersza z powodu błędu odczytu.
    }
warning-missing-rows-of = Odczytano tylko { $listed } z { $total } sesji. Nieaktualne sesje bywają stare, więc zapewne są wśród pozostałych.
warning-missing-rows = Źródło ma więcej sesji, niż odczytano. Nieaktualne sesje bywają stare, więc zapewne są wśród pozostałych.
warning-unreadable-records = Nie udało się odczytać zadań, doręczeń lub zatwierdzeń, więc problemy z nimi mogą zostać przeoczone.
warning-unreadable-store = Pominięto sesje jednego z agentów, bo nie udało się ich odczytać.
warning-agents-unchecked = Brama nie podała listy agentów, więc może brakować sesji któregoś z nich.
warning-filtered-for-user = Brama podaje tylko sesje, które może widzieć jeden użytkownik. Aby zobaczyć wszystkie, połącz się przy użyciu jej wspólnego tokenu lub hasła.
warning-only-recent = Ta lista pomija starsze sesje, a to zwykle one mają status „Nieaktualna”. Zapisz ją ponownie bez opcji --active.
warning-unimported-store = Ten plik zawiera sesje, których nie ma w bazie danych agenta, i zostały one pominięte. Uruchom openclaw doctor, aby je zaimportować.
warning-duplicate-keys =
    { $count ->
        [one] { $n } klucz wskazuje w każdym pliku inną sesję, a pokazano tylko nowszą. Otwieraj pliki pojedynczo.
        [few] { $n } klucze wskazują w każdym pliku inną sesję, a pokazano tylko nowsze. Otwieraj pliki pojedynczo.
        [many] { $n } kluczy wskazuje w każdym pliku inną sesję, a pokazano tylko nowsze. Otwieraj pliki pojedynczo.
       *[other] { $n } klucza wskazuje w każdym pliku inną sesję, a pokazano tylko nowsze. Otwieraj pliki pojedynczo.
    }
warning-newer-schema = Ta baza danych pochodzi z wersji OpenClaw nowszej niż znane runvitals, więc sesje mogą zostać błędnie odczytane. Zaktualizuj runvitals.
warning-time-moved = Te statusy wyliczono dla wybranej chwili. Nie pokazują, co wydarzyło się naprawdę.
warning-not-yet-heard =
    { $count ->
        [one] { $n } sesja może być nieaktualna. Ma status „W toku”, dopóki runvitals tego nie sprawdzi.
        [few] { $n } sesje mogą być nieaktualne. Mają status „W toku”, dopóki runvitals tego nie sprawdzi.
        [many] { $n } sesji może być nieaktualnych. Mają status „W toku”, dopóki runvitals tego nie sprawdzi.
       *[other] { $n } sesji może być nieaktualne. Mają status „W toku”, dopóki runvitals tego nie sprawdzi.
    }
warning-was-down = W chwili zapisu źródło nie działało lub jeszcze się wczytywało, więc wiersze mogą być niepełne lub stare.
warning-no-statuses = Te wiersze nie zawierają statusów, więc nie da się niczego sprawdzić. Zamiast nich zapisz wynik sessions.list.
warning-no-events = Brama nie wysyła zmian, więc ta strona pokazuje dane z opóźnieniem.
warning-no-audit = Dziennik audytu jest nieczytelny lub jeszcze nieaktualny, więc zamiast statusu „Bez wyniku” może pojawić się „Błąd”.
blind-spot-past-blocked = Ta brama nie ma dziennika audytu, więc przebieg bez wyniku ma status „Błąd”, jeśli pochodził z kanału czatu lub zakończył się przed połączeniem runvitals.
blind-spot-approvals = Bez dostępu administratora nie widać próśb o zatwierdzenie ani pytań, więc któreś mogą czekać na odpowiedź.
blind-spot-live-runs = Z plików nie wynika, które przebiegi są aktywne, więc sesja z długim, poprawnym przebiegiem może mieć status „Nieaktualna”.
blind-spot-blocked = Bez dziennika audytu przebieg bez wyniku może mieć status „Błąd”.
