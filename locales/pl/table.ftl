filters-label = Filtruj według statusu
search-label = Szukaj sesji
search-placeholder = Szukaj: nazwa, klucz, model, błąd
filters-more = Filtruj
filters-clear = Wyczyść filtry
filters-hide-attention =
    { $count ->
        [one] Filtry ukrywają { $n } sesję wymagającą uwagi.
        [few] Filtry ukrywają { $n } sesje wymagające uwagi.
        [many] Filtry ukrywają { $n } sesji wymagających uwagi.
       *[other] Filtry ukrywają { $n } sesji wymagającej uwagi.
    }
filters-matches =
    { $count ->
        [one] Pasuje { $n } sesja.
        [few] Pasują { $n } sesje.
        [many] Pasuje { $n } sesji.
       *[other] Pasuje { $n } sesji.
    }
filter-only = Tylko { $value }
filter-exclude = Wyklucz { $value }
filter-excluded = Oprócz: { $value }
filter-remove = Usuń ten filtr
dimension-source = Źródło
dimension-agent = Agent
dimension-kind = Rodzaj
dimension-runtime = Środowisko
table-label = Sesje
column-status = Status
column-session = Sesja
column-reason = Podsumowanie
column-model = Agent i model
column-activity = Ostatnia aktywność
usage-running = W toku: { $duration }
usage-ran = Czas trwania: { $duration }
usage-tokens =
    { $count ->
        [one] { $n } token
        [few] { $n } tokeny
        [many] { $n } tokenów
       *[other] { $n } tokenu
    }
table-no-match = Żadna sesja nie pasuje do filtrów.
table-select-all = Zaznacz wszystkie pasujące sesje
table-select = Zaznacz { $name }
table-group =
    { $count ->
        [one] { $n } podobna sesja
        [few] { $n } podobne sesje
        [many] { $n } podobnych sesji
       *[other] { $n } podobnej sesji
    }
selection-count =
    { $count ->
        [one] { $n } zaznaczona
        [few] { $n } zaznaczone
        [many] { $n } zaznaczonych
       *[other] Zaznaczono: { $n }
    }
selection-clear = Wyczyść zaznaczenie
session-muted = Wyciszona
session-muted-help = Ta sesja jest wyciszona w konfiguracji, więc jej problemy nie są liczone.
mark-acknowledge = Przyjmij do wiadomości
mark-snooze = Odłóż ({ $duration })
mark-undo = Zgłoś ponownie
mark-acknowledged = Przyjęto do wiadomości
mark-snoozed = Odłożono do { $time }
mark-help = Obowiązuje w tej przeglądarce do następnego przebiegu sesji.
detail-label = Szczegóły sesji
detail-gone = Tej sesji nie ma na liście. Mogła zostać usunięta lub zarchiwizowana.
detail-next = Co zrobić
detail-nothing-to-do = Nic nie trzeba robić.
detail-read-only =
    { $place ->
        [page] Konsola jest tylko do odczytu. Aby wykonywać tu operacje, wyloguj się i zezwól na nie przy ponownym łączeniu.
       *[server] Konsola jest tylko do odczytu. Aby wykonywać tu operacje, uruchom runvitals z opcją --allow-actions.
    }
detail-stock-link = Otwórz w OpenClaw
detail-evidence = Przesłanki
presence-present = Jest
presence-absent = Brak
presence-unknown = Nie wiadomo
clue-live-run = Aktywny przebieg
clue-activity = Aktywność wykryta przez runvitals
clue-subagent = Aktywny subagent
clue-external = Środowisko zewnętrzne (ACP)
clue-end = Zapis o końcu przebiegu
clue-aborted = Zapis o przerwaniu przebiegu
clue-blocked = Zapis o przebiegu bez wyniku
clue-approval = Oczekująca prośba o zatwierdzenie
clue-question = Pytanie bez odpowiedzi
detail-facts = Szczegóły
fact-shown = Wyświetlany status
fact-stored = Zapisany status
fact-none = Brak
fact-rule = Reguła
fact-started = Początek przebiegu
fact-ended = Koniec przebiegu
fact-model = Model
fact-session-id = ID sesji
fact-channel = Kanał
fact-usage = Zużycie
fact-error = Ostatni błąd
limit-grace = Bez aktywnego przebiegu, do statusu „Nieaktualna”
limit-silence = Bez zdarzeń, do statusu „Milczy”
limit-external = Zewnętrzna i bez aktywności, do statusu „Niepotwierdzona”
detail-transitions = Wykryte zmiany
detail-no-transitions = Brak od otwarcia tej strony.
detail-became = zmieniono na
detail-parent = Sesja nadrzędna
detail-children = Sesje podrzędne
detail-messages = Ostatnie wiadomości
detail-no-messages = Brak wiadomości.
role-user = Użytkownik
role-assistant = Asystent
role-tool = Narzędzie
role-other = System
rows-left-out =
    { $count ->
        [one] { $n } sesja jeszcze się nie wczytała.
        [few] { $n } sesje jeszcze się nie wczytały.
        [many] { $n } sesji jeszcze się nie wczytało.
       *[other] { $n } sesji jeszcze się nie wczytało.
    }
