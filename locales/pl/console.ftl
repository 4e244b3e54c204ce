not-running = Program runvitals przestał działać. Odśwież stronę, aby spróbować ponownie.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Zamknij
cancel = Anuluj
tabs-label = Widoki
tab-overview = Przegląd
tab-sessions = Sesje
tab-jobs = Zadania
tab-storage = Dysk
link-connecting = Łączenie
link-loading = Wczytywanie
link-live = Na żywo
link-old = Brak aktualizacji
link-down = Rozłączono
link-on-disk = Z dysku
link-saved = Zapisany plik
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Zaktualizowano { $ago }
source-sign-out = Wyloguj się
notice-demo-title = Demo: te sesje są fikcyjne
notice-demo = Aby zobaczyć własne, uruchom runvitals tam, gdzie skonfigurowano OpenClaw, lub podaj adres swojej bramy:
notice-saved = To lista zapisana { $ago }. Pokazuje stan z tamtej chwili.
notice-saved-undated = Plik nie ma daty, więc statusy ustalono na chwilę obecną. Jeśli jest stary, sesja, która wtedy działała poprawnie, może mieć status „Nieaktualna”.
notice-fallback = Brama nie działa, więc sesje odczytano z jej katalogu stanu: { $name }.
notice-frozen = Te dane są przestarzałe. Ostatnia aktualizacja: { $ago }.
notice-retry = Do następnej próby: { $duration }.
notice-retrying = Trwa kolejna próba.
opening-code-used = Jednorazowy link otwierający przeglądarkę został już użyty. Jeśli nie przez Ciebie, ktoś inny na tym komputerze może mieć dostęp. Wykonaj „runvitals access revoke owner”, a potem uruchom runvitals ponownie z opcją --no-open.
copy = Kopiuj
copied = Skopiowano
outlook-set-aside =
    { $count ->
        [one] { $n } problem przyjęto do wiadomości lub odłożono
        [few] { $n } problemy przyjęto do wiadomości lub odłożono
        [many] { $n } problemów przyjęto do wiadomości lub odłożono
       *[other] { $n } problemu przyjęto do wiadomości lub odłożono
    }
outlook-all-clear = Wszystko w porządku
outlook-nothing-found-then = Nic w tym pliku nie wymaga uwagi
outlook-cannot-tell = Nie wiadomo, czy wszystko jest w porządku
outlook-loading = Odczytywanie sesji…
coverage-whole =
    { $count ->
        [one] Sprawdzono { $n } sesję.
        [few] Sprawdzono wszystkie { $n } sesje.
        [many] Sprawdzono wszystkie sesje ({ $n }).
       *[other] Sprawdzono wszystkie sesje ({ $n }).
    }
coverage-partial =
    { $count ->
        [one] Sprawdzono { $n } sesję. Może być ich więcej.
        [few] Sprawdzono { $n } sesje. Może być ich więcej.
        [many] Sprawdzono { $n } sesji. Może być ich więcej.
       *[other] Sprawdzono { $n } sesji. Może być ich więcej.
    }
coverage-unknown =
    { $count ->
        [one] { $n } ma status, którego runvitals nie zna.
        [few] { $n } mają status, którego runvitals nie zna.
        [many] { $n } ma status, którego runvitals nie zna.
       *[other] { $n } ma status, którego runvitals nie zna.
    }
coverage-empty = Nie ma żadnych sesji.
findings-label = Problemy
findings-show = Pokaż problemy
finding-open = Otwórz sesję
finding-copy = Kopiuj polecenie
finding-similar =
    { $count ->
        [one] { $n } sesja ma ten problem
        [few] { $n } sesje mają ten problem
        [many] { $n } sesji ma ten problem
       *[other] { $n } sesji ma ten problem
    }
finding-follow =
    { $count ->
        [one] Wynika z tego { $n } problem
        [few] Wynikają z tego { $n } problemy
        [many] Wynika z tego { $n } problemów
       *[other] Wynika z tego { $n } problemu
    }
finding-link-ended = Problem, do którego prowadzi ten link, już ustąpił.
finding-link-unlisted = Problemu, do którego prowadzi ten link, nie ma na liście, ale runvitals nie potrafi ustalić, czy ustąpił.
show-more = Pokaż więcej ({ $n })
running-title = Teraz w toku
running-tool = Używa { $tool }
jobs-none = Nie ma zaplanowanych zadań.
jobs-unknown = Nie udało się odczytać zadań z tego źródła.
job-name = Zadanie
job-last-run = Ostatni przebieg
job-next-run = Następny przebieg
job-outcome-ok = Powodzenie
job-outcome-error = Błąd
job-outcome-skipped = Pominięto
job-outcome-none = Jeszcze nie było
job-due-in = Do startu: { $duration }
job-was-due = Termin minął { $ago }
job-off = Wyłączone
job-unscheduled = Nie zaplanowano
empty-hint = Pojawią się tutaj, gdy tylko agent zacznie pracę.
chart-title = Ostatni przebieg każdej sesji (okres: { $span })
chart-bar = Od { $time }. Ukończone: { $done }. Nieukończone: { $unfinished }. Bez wyniku: { $blocked }.
chart-unfinished = Nieukończona
settings = Ustawienia
settings-language = Język
settings-language-auto = Jak w przeglądarce
settings-language-failed = Nie udało się wczytać tego języka, więc konsola jest po angielsku.
settings-theme = Motyw
settings-theme-auto = Jak w systemie
settings-theme-light = Jasny
settings-theme-dark = Ciemny
settings-utc = Pokazuj czas w UTC
settings-notify = Powiadamiaj o nowych problemach
settings-notify-denied = Przeglądarka nie zezwala na powiadomienia z tej strony.
notification-title = { $status }: { $name }
keys-title = Skróty klawiszowe
keys-search = Szukaj
keys-move = Następny lub poprzedni wiersz
keys-ends = Pierwszy lub ostatni wiersz
keys-open = Otwórz szczegóły lub rozwiń grupę
keys-check = Zaznacz wiersz
keys-close = Zamknij szczegóły lub wyczyść zaznaczenie
keys-help = Pokaż tę listę
connect-title = Połącz się z bramą OpenClaw
connect-intro = Ta strona łączy się bezpośrednio z bramą. Jeśli nie zezwolisz na operacje, poprosi tylko o odczyt.
connect-url = Adres bramy
connect-secret = Token lub hasło
connect-secret-help = Te dane trafiają tylko do tej bramy i nie są zapisywane. Przeglądarka zachowa najwyżej token urządzenia tylko do odczytu.
connect-grace = Karencja w sekundach
connect-grace-help = Jak długo sesja w toku może nie mieć aktywnego przebiegu, zanim dostanie status „Nieaktualna”.
connect-actions = Zezwól na operacje
connect-actions-help = Prosi o dostęp administratora, aby pokazywać prośby o zatwierdzenie i wykonywać operacje na sesjach. Obowiązuje do odświeżenia strony.
connect-submit = Połącz
connect-url-malformed = To nie jest adres bramy. Przykład poprawnego: ws://127.0.0.1:18789.
connect-url-has-credentials = Usuń z adresu nazwę użytkownika i hasło, a token lub hasło wpisz poniżej.
connect-url-exposed = Token lub hasło trafiłyby do internetu bez szyfrowania. Użyj wss:// lub prywatnego adresu bramy.
