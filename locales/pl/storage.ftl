storage-total = Sesje zajmują na dysku { $size }
storage-listed = Stan na { $time }.
storage-rescan = Skanuj ponownie
storage-loading = Skanowanie katalogów…
storage-none = Nie ma katalogu OpenClaw do zmierzenia. Uruchom runvitals na komputerze z bramą, bez argumentu SOURCE lub z jej katalogiem stanu.
storage-unanswered = Brak odpowiedzi od runvitals. Zeskanuj ponownie, aby sprawdzić stan.
storage-failed = Nie można tu niczego zmierzyć ani usunąć, dopóki występuje ten problem:
storage-held = Nic nie jest tu usuwane, bo katalog znajduje się za dowiązaniem lub należy do innej instalacji OpenClaw. Aby go oczyścić, wskaż go poleceniu runvitals prune.
storage-usage = Zajęte miejsce według agenta i rodzaju
storage-largest = Największe pliki
kind-deleted = Archiwa usuniętych sesji
kind-reset = Archiwa zresetowanych sesji
kind-bak = Kopie zapasowe
kind-repair-copy = Kopie sprzed naprawy
kind-temporary = Pliki tymczasowe
kind-unpublished = Archiwa w trakcie zapisu
kind-transcripts = Bieżące zapisy rozmów
kind-unused-transcripts = Zapisy rozmów nieużywane przez żadną sesję
kind-checkpoints = Punkty kontrolne
kind-store = Magazyn sesji
kind-database = Baza danych
kind-free-pages = Wolne miejsce w bazie danych
kind-cold = Starsza historia
kind-prompts = Zapisane prompty
kind-migration-backups = Kopie zapasowe z migracji
kind-other = Inne pliki
prune-heading = Usuwanie starych plików
prune-bad-config = Pól nie wypełniono na podstawie konfiguracji OpenClaw, bo zawiera ona błąd:
prune-intro = Wpisz wiek (np. 30d) i rozmiar (np. 2gb), aby zobaczyć, ile miejsca się zwolni. Puste pole oznacza brak limitu.
prune-deleted = Usunięte sesje starsze niż
prune-reset = Zresetowane sesje starsze niż
prune-leftovers = Kopie sprzed naprawy i pliki tymczasowe starsze niż
prune-max-bytes = Limit miejsca na agenta
prune-high-water = Po przekroczeniu zmniejsz do
prune-not-an-age = Podaj wiek, np. 30d lub 12h.
prune-months-or-minutes = m może oznaczać miesiące lub minuty. Dni zapisz jako 180d, a minuty jako 6min.
prune-not-a-size = Podaj rozmiar, np. 500mb lub 2gb.
prune-no-size-unit = Dodaj jednostkę, np. 500mb.
prune-zero-size = Rozmiar musi być większy od zera.
prune-nothing = Nic nie zostałoby usunięte.
prune-would-free =
    { $count ->
        [one] Usunięcie { $n } pliku zwolni { $size }.
        [few] Usunięcie { $n } plików zwolni { $size }.
        [many] Usunięcie { $n } plików zwolni { $size }.
       *[other] Usunięcie { $n } pliku zwolni { $size }.
    }
prune-in-database =
    { $count ->
        [one] Baza danych OpenClaw ma własną kopię { $n } z tych rozmów. Ta operacja jej nie usunie.
        [few] Baza danych OpenClaw ma własne kopie { $n } z tych rozmów. Ta operacja ich nie usunie.
        [many] Baza danych OpenClaw ma własne kopie { $n } z tych rozmów. Ta operacja ich nie usunie.
       *[other] Baza danych OpenClaw ma własne kopie { $n } z tych rozmów. Ta operacja ich nie usunie.
    }
prune-out-of-reach = Dla agenta { $name } usunięcie archiwów nie pozwoli zmieścić się w limicie { $budget }, więc z powodu limitu żadne nie zostanie usunięte. Miejsce zajmują:
prune-stops-at-budget = Dla agenta { $name } usunięcie archiwów nie pozwoli zejść do { $mark }, więc usuwanie zatrzyma się na limicie { $budget }. Resztę zajmują:
prune-files = Pliki do usunięcia
prune-files-shown = Pokazano początek listy: { $shown } z { $total }.
prune-show-more = Pokaż więcej
prune-remove = Usuń te pliki
prune-ask =
    { $count ->
        [one] Usunąć { $n } plik?
        [few] Usunąć { $n } pliki?
        [many] Usunąć { $n } plików?
       *[other] Usunąć { $n } pliku?
    }
prune-confirm-effect = Usunięte zostaną tylko pliki z tego podglądu. Jeśli baza danych nie ma kopii, zapisane w nich rozmowy przepadną na zawsze.
prune-applying = Usuwanie…
prune-plan-gone = Podgląd był przestarzały, więc niczego nie usunięto. Sprawdź nowy.
prune-freed =
    { $count ->
        [one] Usunięto { $n } plik i zwolniono { $size }.
        [few] Usunięto { $n } pliki i zwolniono { $size }.
        [many] Usunięto { $n } plików i zwolniono { $size }.
       *[other] Usunięto { $n } pliku i zwolniono { $size }.
    }
prune-kept-changed =
    { $count ->
        [one] Zachowano { $n } plik, bo od czasu podglądu zmienił się on lub jego katalog.
        [few] Zachowano { $n } pliki, bo od czasu podglądu zmieniły się one lub ich katalog.
        [many] Zachowano { $n } plików, bo od czasu podglądu zmieniły się one lub ich katalog.
       *[other] Zachowano { $n } pliku, bo od czasu podglądu zmieniły się one lub ich katalog.
    }
prune-failures = Nie udało się usunąć:
