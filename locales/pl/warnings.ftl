warning-unreadable-rows =
    { $count ->
        [one] Pominięto { $n } wiersz, którego nie udało się odczytać.
        [few] Pominięto { $n } wiersze, których nie udało się odczytać.
        [many] Pominięto { $n } wierszy, których nie udało się odczytać.
       *[other] Pominięto { $n } wiersza z powodu błędu odczytu.
    }
warning-missing-rows-of = Odczytano tylko { $listed } z { $total } sesji. Osierocone sesje są stare, więc zapewne są wśród pozostałych.
warning-missing-rows = Źródło ma więcej sesji, niż odczytano. Osierocone sesje są stare, więc zapewne są wśród pozostałych.
warning-unreadable-store = Pominięto sesje jednego z agentów, bo nie udało się ich odczytać.
warning-was-down = W chwili zapisu źródło nie działało lub jeszcze się wczytywało, więc wiersze mogą być niepełne lub stare.
warning-no-statuses = Te wiersze nie zawierają statusów, więc nie da się niczego ocenić. Zamiast nich zapisz wynik sessions.list.
warning-no-events = Brama nie wysyła zmian, więc ta strona pokazuje dane z opóźnieniem.
warning-no-audit = Dziennik audytu jest nieczytelny lub jeszcze nieaktualny, więc zamiast statusu „Bez wyniku” może pojawić się „Błąd”.
blind-spot-past-blocked = Ta brama nie ma dziennika audytu, więc przebieg bez wyniku ma status „Błąd”, jeśli pochodził z kanału czatu lub zakończył się przed połączeniem runvitals.
blind-spot-approvals = Bez dostępu administratora nie widać próśb o zatwierdzenie ani pytań, więc któreś mogą czekać na odpowiedź.
blind-spot-live-runs = Z plików nie wynika, które przebiegi są aktywne, więc sesja z długim, poprawnym przebiegiem może mieć status „Nieaktualna”.
blind-spot-blocked = Bez dziennika audytu przebieg bez wyniku może mieć status „Błąd”.
