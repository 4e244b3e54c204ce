### finding = problem, job = zadanie, channel = kanał, provider = dostawca, mute = wyciszyć, turn = tura.

outlook-findings =
    { $count ->
        [one] { $n } problem wymaga uwagi
        [few] { $n } problemy wymagają uwagi
        [many] { $n } problemów wymaga uwagi
       *[other] { $n } problemu wymaga uwagi
    }
findings-muted =
    { $count ->
        [one] W konfiguracji wyciszono { $n } problem.
        [few] W konfiguracji wyciszono { $n } problemy.
        [many] W konfiguracji wyciszono { $n } problemów.
       *[other] W konfiguracji wyciszono { $n } problemu.
    }
finding-affects = Dotknięte problemem: { $list }
finding-sessions =
    { $count ->
        [one] { $n } sesja
        [few] { $n } sesje
        [many] { $n } sesji
       *[other] { $n } sesji
    }
finding-jobs =
    { $count ->
        [one] { $n } zadanie
        [few] { $n } zadania
        [many] { $n } zadań
       *[other] { $n } zadania
    }
finding-since = Początek: { $ago }
checks-done = Sprawdzono: { $list }.
checks-failed = Nie udało się w pełni sprawdzić: { $list }.
checks-not-offered = Niedostępne w tym źródle: { $list }.
check-name-sessions = sesje
check-name-jobs = zadania
check-name-channels = kanały
check-name-deliveries = doręczenia
check-name-agents = agenci
check-name-approvals = zatwierdzenia
list-separator = { ", " }
kind-refusing = Odmawia
kind-looping = Zapętlona
kind-overrun = Za długo
kind-undelivered = Nie doręczono
kind-job-failing = Błąd zadania
kind-job-stuck = Zadanie utknęło
kind-job-overdue = Zadanie zaległe
kind-job-disabled = Zadanie wyłączone
kind-channel-down = Kanał nie działa
kind-provider-failing = Błąd dostawcy
kind-agent-degraded = Agent nie działa
finding-title-stale = Sesja { $name } jest oznaczona jako w toku, ale nic się nie wykonuje
finding-title-blocked = Sesja { $name } nie dała użytecznej odpowiedzi
finding-title-failed = Sesja { $name } zakończyła przebieg błędem
finding-title-refusing = Sesja { $name } odrzuca każdą wiadomość
finding-title-waiting = Sesja { $name } czeka na Ciebie
finding-title-request = Prośba czeka na Twoją odpowiedź
finding-title-unverified = Sesja { $name } mogła się zatrzymać
finding-title-silent = Sesja { $name } nie robi postępów
finding-title-looping = Sesja { $name } utknęła w pętli
finding-title-overrun = Sesja { $name } pracuje zbyt długo
finding-title-queued = Sesja { $name } ma wiadomość, która nie jest podejmowana
finding-title-undelivered = Nie doręczono odpowiedzi z sesji { $name }
finding-title-lost-replies =
    { $count ->
        [one] Nie doręczono { $n } odpowiedzi
        [few] Nie doręczono { $n } odpowiedzi
        [many] Nie doręczono { $n } odpowiedzi
       *[other] Nie doręczono { $n } odpowiedzi
    }
finding-title-job-failing = Zadanie { $name } kończy się błędem
finding-title-job-stuck = Zadanie { $name } utknęło
finding-title-job-overdue = Zadanie { $name } się nie rozpoczęło
finding-title-job-disabled = Brama wyłączyła zadanie { $name }
finding-title-channel-down = Kanał { $name } nie działa
finding-title-provider-auth = Dostawca { $name } odrzucił klucz API
finding-title-provider-billing = Dostawca { $name } zgłasza problem z płatnością
finding-title-provider-rate-limit = Limit u dostawcy { $name } został wyczerpany
finding-title-agent-degraded = Agent { $name } nie działa
cause-auth = Dostawca odrzucił klucz.
cause-billing = Dostawca zgłosił problem z płatnością.
cause-rate-limit = Osiągnięto limit użycia lub częstotliwości żądań u dostawcy.
cause-context-overflow = Rozmowa nie mieści się już w kontekście modelu.
cause-timeout = Upłynął limit czasu.
cause-restart = Restart bramy przerwał przebieg.
cause-provider-error = Dostawca odpowiedział błędem.
why-empty-answer = Ostatni przebieg dał pustą odpowiedź.
why-tombstoned = Brama nie zdołała odzyskać sesji po restarcie i zaprzestała prób.
why-provider-review = Dostawca wstrzymał ją do weryfikacji.
why-request = Prośba o zatwierdzenie lub pytanie czeka na odpowiedź. Nie wiadomo, z której sesji pochodzi.
why-silent-model = Przebieg czeka na model dłużej niż { $limit }.
why-silent-tool = Przebieg czeka na narzędzie { $tool } dłużej niż { $limit }.
why-looping =
    { $count ->
        [one] Przebieg wykonał to samo wywołanie { $tool } { $n } raz z rzędu.
        [few] Przebieg wykonał to samo wywołanie { $tool } { $n } razy z rzędu.
        [many] Przebieg wykonał to samo wywołanie { $tool } { $n } razy z rzędu.
       *[other] Przebieg wykonał to samo wywołanie { $tool } { $n } raza z rzędu.
    }
why-overrun = Bieżący przebieg trwa dłużej niż { $limit }.
why-reply-owed = Agent odpowiedział, ale odpowiedź nie dotarła do czatu.
why-reply-lost = Agent odpowiedział, ale brama zaprzestała prób wysłania odpowiedzi.
why-lost-replies = Brama zaprzestała prób wysłania i nie podaje, których sesji to dotyczy.
why-job-failing =
    { $count ->
        [one] Ostatni przebieg zakończył się błędem.
        [few] Ostatnie { $n } przebiegi zakończyły się błędem.
        [many] Ostatnich { $n } przebiegów zakończyło się błędem.
       *[other] Ostatnie { $n } przebiegu zakończyło się błędem.
    }
why-job-undelivered = Zadanie zostało wykonane, ale nie udało się doręczyć wyniku.
why-job-stuck = Jest oznaczone jako w toku dłużej niż { $limit }, a nie ma aktywnego przebiegu.
why-job-overdue = Od planowanego startu minęło więcej niż { $limit }.
why-job-disabled = Nie uruchomi się, dopóki go nie włączysz.
why-channel-ended = Brama nie próbuje się już z nim łączyć, więc wiadomości nie przychodzą ani nie wychodzą.
why-channel-down = Nie ma połączenia dłużej niż { $limit }, więc wiadomości nie przychodzą ani nie wychodzą.
why-provider-failing = Od tej pory żaden przebieg u tego dostawcy się nie powiódł.
why-agent-degraded = Brama działa bez niego, a jego sesji nie można sprawdzić.
flag-unverified-proven = Według zapisów bramy nic się w niej nie wykonuje.
reason-job-ok = Ostatni przebieg zadania { $name } się powiódł.
reason-job-error = Ostatni przebieg zadania { $name } zakończył się błędem.
reason-job-skipped = Ostatni przebieg zadania { $name } został pominięty.
reason-job-running = Zadanie { $name } jest oznaczone jako w toku.
reason-job-new = Zadanie { $name } nie ukończyło jeszcze żadnego przebiegu.
next-auth = Wymień klucz dostawcy w OpenClaw lub zaloguj się u dostawcy ponownie. Potem ponów to, co się nie powiodło.
next-billing = Doładuj konto lub ureguluj płatność u dostawcy. Potem ponów to, co się nie powiodło.
next-rate-limit = Poczekaj na odnowienie limitu, zwiększ go lub ustaw model zapasowy. Potem ponów to, co się nie powiodło.
next-context-overflow = Wyślij /compact, aby skrócić rozmowę, lub zresetuj sesję. Potem wyślij prośbę jeszcze raz.
next-timeout = Sprawdź, czy dostawca odpowiada. Jeśli praca musi trwać dłużej, zwiększ limit czasu. Potem spróbuj ponownie.
next-restart = Sprawdź, ile udało się zrobić, a potem uruchom przebieg ponownie. Sam się nie wznowi.
next-provider-error = Sprawdź nazwę i ustawienia modelu oraz stan usług dostawcy. Potem spróbuj ponownie.
next-unknown = Poszukaj błędu w dzienniku bramy, napraw go i spróbuj ponownie.
next-tombstoned = Odzyskaj sesję w OpenClaw lub zresetuj ją, aby zacząć rozmowę od nowa.
next-provider-review = Otwórz sesję w OpenClaw, aby przeczytać informacje o weryfikacji. Kontynuuj stamtąd lub rozpocznij nową sesję.
next-silent-model = Sprawdź, czy dostawca odpowiada. Jeśli nie, przerwij przebieg i wyślij prośbę jeszcze raz.
next-request = Odpowiedz na czacie lub w aplikacji, do której trafiła ta prośba.
next-looping = Przerwij przebieg, bo każde wywołanie zużywa tokeny. Potem przekaż agentowi to, na co czekał.
next-overrun = Przeczytaj ostatnie wiadomości. Jeśli nie ma postępów, przerwij przebieg.
next-undelivered = Sprawdź kanał. Potem przeczytaj odpowiedź w sesji i przekaż ją samodzielnie.
next-lost-replies = Sprawdź kanały. Aby zobaczyć, z których sesji były te odpowiedzi, uruchom runvitals na komputerze z bramą.
next-job-undelivered = Sprawdź kanał i odbiorcę zadania. Potem uruchom zadanie ponownie.
next-job-stuck = Uruchom bramę ponownie. Do tego czasu zadanie nie będzie wykonywane.
next-job-overdue = Sprawdź, czy brama działa i czy inne zadanie nie blokuje harmonogramu.
next-job-disabled = Usuń przyczynę błędu, a potem włącz zadanie ponownie.
next-channel-down = Sprawdź token lub logowanie kanału oraz jego sieć. Potem uruchom kanał ponownie.
next-agent-degraded = Zatrzymaj bramę, napraw bazę danych agenta i uruchom bramę ponownie.
