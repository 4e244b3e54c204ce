pruning-measuring = Mierzenie { $path }
pruning-removing = Usuwanie plików z { $path }
pruning-total = Razem
pruning-files =
    { $count ->
        [one] { $n } plik
        [few] { $n } pliki
        [many] { $n } plików
       *[other] { $n } pliku
    }
pruning-removed = Usunięto
pruning-too-old = zbyt stary
pruning-over-budget = ponad limit
pruning-newest = Najnowszy powstał { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } rozmowa przepadnie na zawsze.
        [few] { $n } rozmowy przepadną na zawsze.
        [many] { $n } rozmów przepadnie na zawsze.
       *[other] { $n } rozmowy przepadnie na zawsze.
    }
pruning-declined = Niczego nie usunięto.
pruning-dry-run = To była tylko symulacja. Aby usunąć pliki, dodaj --apply.
pruning-no-sessions = W { $path } nie ma sesji.
pruning-no-thresholds = Nie ustawiono żadnego progu, więc nic nie zostałoby usunięte. Podaj --deleted, --reset, --leftovers lub --max-bytes.
pruning-only-warns = Progi z { $path } nie są używane, bo session.maintenance.mode ma wartość "warn".
pruning-thresholds = Progi z { $path }: { $settings }.
pruning-old-release = W tej wersji OpenClaw archiwa usuniętych sesji podlegają ustawieniu pruneAfter.
pruning-leftovers = Aby usunąć stare kopie sprzed naprawy i pliki tymczasowe, podaj --leftovers 7d.
pruning-vanished = Pliki, których już nie było: { $files }.
pruning-linked = { $path } znajduje się za dowiązaniem, więc pozostaje bez zmian. Aby go oczyścić, podaj go jako DIR.
pruning-other-state = { $path } znajduje się w katalogu stanu innej instalacji OpenClaw, więc pozostaje bez zmian. Aby go oczyścić, podaj go jako DIR.
pruning-skipped = { $error }. Nic, co od tego zależy, nie jest usuwane.
pruning-replaced = { $path } nie jest już tym katalogiem, który przeskanowano, więc nic nie jest z niego usuwane
pruning-cannot-remove = nie można usunąć { $path }
pruning-cannot-ask = nie można poprosić o potwierdzenie usunięcia. Dodaj --yes, aby pominąć pytanie
pruning-future = --now wskazuje przyszłość, więc opcja --apply usunęłaby pliki, które nie są jeszcze dość stare. Pomiń jedną z tych opcji
pruning-cold = zawiera starsze zapisy rozmów, które mogą być jedyną kopią historii bieżącej sesji
pruning-relative-store = session.store to ścieżka względna, więc zależy od tego, gdzie uruchomiono bramę
pruning-zero-age = musi to być wartość większa od zera lub `false`
