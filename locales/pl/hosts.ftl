facet-starting = Uruchamianie

reason-wake-grace = Kontener dopiero wystartował i nie zwolnił jeszcze wcześniej podjętej wiadomości.
reason-claim-live = Kontener przetwarza wiadomość.
reason-claim-stuck = Wiadomość podjęto { $ago } i od tej pory brak oznak życia.
reason-silent-too-long = Kontener nie daje oznak życia dłużej niż { $limit }.
reason-claim-orphaned = Wiadomość nadal jest podjęta, ale nie wiadomo o żadnym działającym kontenerze.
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
forecast-retry-next = Teraz nastąpi ponowna próba { $retry } z { $most }.
forecast-retry-in = Szacowany czas do ponownej próby { $retry } z { $most }: { $duration }.
forecast-give-up = Wyczerpano ponowne próby, więc przetwarzanie wiadomości zakończy się błędem.

advice-nanoclaw-stale = Host powinien sam ponowić przetwarzanie wiadomości. Jeśli przez kilka minut nic się nie zmieni, sprawdź, czy NanoClaw działa.
advice-nanoclaw-blocked = Poszukaj przyczyny w logs/nanoclaw.error.log, a potem wyślij wiadomość jeszcze raz. Nie będzie automatycznie ponawiana.
advice-nanoclaw-queued = Wiadomość czeka zbyt długo. Sprawdź, czy NanoClaw działa i może uruchamiać kontenery.
advice-nanoclaw-loop = Sprawdź w logs/nanoclaw.error.log, dlaczego kontener wciąż się zatrzymuje.

nanoclaw-container = Kontener
nanoclaw-container-running = Działa
nanoclaw-container-stopped = Zatrzymany
nanoclaw-claim = Podjęcie wiadomości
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
