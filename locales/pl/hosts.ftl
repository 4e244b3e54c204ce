facet-starting = Uruchamianie
reason-wake-grace = Kontener dopiero wystartował i nie podjął jeszcze niedokończonej wiadomości.
reason-claim-live = Kontener przetwarza wiadomość.
reason-claim-stuck = Kontener podjął wiadomość { $ago } i od tej pory nie daje oznak życia.
reason-silent-too-long = Kontener nie daje oznak życia dłużej niż { $limit }.
reason-claim-orphaned = Wiadomość jest oznaczona jako przetwarzana, ale nie wiadomo o żadnym działającym kontenerze.
reason-in-tool = Kontener wykonuje wywołanie narzędzia rozpoczęte { $ago }.
reason-tool-overdue = Wywołanie narzędzia rozpoczęło się { $ago } i przekroczyło swój limit ({ $limit }).
reason-later-turn = Kontener podjął wiadomość { $ago } i najwyraźniej ją przetwarza.
reason-turn-hung = Kontener podjął wiadomość { $ago } i od tej pory model nie odpowiedział.
reason-turn-lost = Kontener zatrzymał się w trakcie tury, więc ta wiadomość prawdopodobnie przepadła.
reason-retry-pending = Wiadomość czeka na ponowną próbę.
reason-turn-error = Ostatnia tura zakończyła się błędem zamiast odpowiedzią.
reason-delivery-failed = Host zaprzestał prób wysłania odpowiedzi na czat.
reason-reply-unsent = Odpowiedź jest gotowa, ale host jej nie wysłał.
reason-task-ended = Zadanie cykliczne zakończyło się błędem i nie ma następnego przebiegu.
reason-message-failed = Nie udało się przetworzyć najnowszej wiadomości.
reason-stopped-unanswered = Kontener podjął wiadomość { $ago } i zatrzymał się, niczego nie wysyłając.
flag-unverified-turn = Być może praca została przerwana albo agent nie miał nic do powiedzenia.
reason-due = Wiadomość czeka na podjęcie.
reason-retries-exhausted = Wszystkie próby przetworzenia najnowszej wiadomości się nie powiodły.
reason-nothing-due = Żadna wiadomość nie wymaga teraz przetworzenia.
reason-closed = Sesja jest zamknięta.
reason-unreadable = Nie udało się odczytać jej baz danych.
nanoclaw-host-stopped = Host NanoClaw nie działa.
nanoclaw-loop =
    { $count ->
        [one] Pętla restartów: kontener zatrzymał się { $n } raz na tej samej wiadomości.
        [few] Pętla restartów: kontener zatrzymał się { $n } razy na tej samej wiadomości.
        [many] Pętla restartów: kontener zatrzymał się { $n } razy na tej samej wiadomości.
       *[other] Pętla restartów: kontener zatrzymał się { $n } raza na tej samej wiadomości.
    }
forecast-stop-in = Jeśli nie da oznak życia, host go zatrzyma. Szacowany czas: { $duration }.
forecast-stop-now = Host powinien zatrzymać kontener w ciągu minuty.
forecast-wake = Host powinien uruchomić kontener w ciągu minuty.
forecast-stop-overdue = Host miał zatrzymać kontener { $ago }, ale tego nie zrobił. Sprawdź, czy NanoClaw działa.
forecast-wake-overdue = Host miał uruchomić kontener { $ago }, ale żaden nie pracuje. Host nie działa albo jego kontenery się nie uruchamiają.
forecast-retry-next = Teraz nastąpi ponowna próba { $retry } z { $most }.
forecast-retry-in = Szacowany czas do ponownej próby { $retry } z { $most }: { $duration }.
forecast-give-up = Wyczerpano ponowne próby, więc przetwarzanie wiadomości zakończy się błędem.
advice-nanoclaw-stale = Host powinien sam ponowić przetwarzanie wiadomości. Jeśli przez kilka minut nic się nie zmieni, sprawdź, czy NanoClaw działa.
advice-nanoclaw-blocked = Poszukaj przyczyny w logs/nanoclaw.error.log, a potem wyślij wiadomość jeszcze raz. Nie będzie automatycznie ponawiana.
advice-nanoclaw-queued = Wiadomość czeka zbyt długo. Sprawdź, czy NanoClaw działa i może uruchamiać kontenery.
advice-nanoclaw-host = Uruchom NanoClaw. Do tego czasu wiadomości nie będą przyjmowane, ponawiane ani wysyłane.
advice-nanoclaw-hung = Zatrzymaj kontener, a potem wyślij wiadomość jeszcze raz. Nie będzie automatycznie ponawiana, a wiadomości wysłane w międzyczasie też przepadną.
advice-nanoclaw-turn-lost = Wyślij wiadomość jeszcze raz, bo nie będzie automatycznie ponawiana. Sprawdź w logs/nanoclaw.error.log, dlaczego kontener się zatrzymał.
advice-nanoclaw-turn-error = Przeczytaj błąd na czacie i usuń jego przyczynę, np. popraw klucz dostawcy. Potem wyślij wiadomość jeszcze raz.
advice-nanoclaw-delivery-failed = Sprawdź w logs/nanoclaw.error.log, dlaczego kanał odrzucił odpowiedź. Potem poproś o nią jeszcze raz, bo nie zostanie wysłana ponownie.
advice-nanoclaw-unsent = Sprawdź, czy NanoClaw działa, a jeśli tak, uruchom go ponownie. Po uruchomieniu wyśle oczekujące odpowiedzi.
advice-nanoclaw-task-ended = Poszukaj przyczyny w logs/nanoclaw.error.log, a potem poproś agenta o ponowne zaplanowanie zadania.
advice-nanoclaw-silent = Sprawdź, czy dostawca odpowiada. Jeśli nie, zatrzymaj kontener, a host ponowi przetwarzanie wiadomości.
advice-nanoclaw-unverified = Zajrzyj na czat. Jeśli ostatnia wiadomość wymagała odpowiedzi, wyślij ją jeszcze raz.
advice-nanoclaw-question = Odpowiedz na pytanie na czacie, zanim minie czas.
advice-nanoclaw-approval = Zatwierdź lub odrzuć prośbę na czacie, na który wysłał ją NanoClaw.
advice-nanoclaw-loop = Sprawdź w logs/nanoclaw.error.log, dlaczego kontener wciąż się zatrzymuje.
nanoclaw-container = Kontener
nanoclaw-container-running = Działa
nanoclaw-container-stopped = Zatrzymany
nanoclaw-claim = Podjęcie wiadomości
nanoclaw-turn = Początek tury lub wywołania narzędzia
nanoclaw-heartbeat = Ostatnia oznaka życia
nanoclaw-heartbeat-none = Brak
nanoclaw-tool = Bieżące narzędzie
nanoclaw-retries = Ponowne próby
nanoclaw-retries-used = { $retry } z { $most }
nanoclaw-verdict = Ocena hosta
nanoclaw-verdict-ok = W porządku
nanoclaw-verdict-claim-stuck = Przestój na podjętej wiadomości
nanoclaw-verdict-silent-too-long = Milczy zbyt długo
warning-unreadable-sessions =
    { $count ->
        [one] Bazy danych { $n } sesji są zajęte, uszkodzone lub ich brakuje.
        [few] Bazy danych { $n } sesji są zajęte, uszkodzone lub ich brakuje.
        [many] Bazy danych { $n } sesji są zajęte, uszkodzone lub ich brakuje.
       *[other] Bazy danych { $n } sesji są zajęte, uszkodzone lub ich brakuje.
    }
blind-spot-host = Ta wersja NanoClaw nie zapisuje, czy jej host działa.
column-source = Źródło
source-about = { $name }: { $text }
source-secret-fix = Ustaw token lub hasło tego źródła w pliku podanym w --config i uruchom runvitals ponownie.
source-certificate-fix = Jeśli jest samopodpisany, ustaw tlsFingerprint tego źródła w pliku podanym w --config. Na komputerze z bramą odcisk wyświetli to polecenie:
