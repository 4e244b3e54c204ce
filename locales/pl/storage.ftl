storage-total = Sesje zajmują na dysku { $size }
storage-listed = Stan na { $time }.
storage-rescan = Skanuj ponownie
storage-loading = Skanowanie katalogów…
storage-none = Nie ma katalogu OpenClaw do zmierzenia. Uruchom runvitals na komputerze z bramą, bez argumentu SOURCE lub z jej katalogiem stanu.
storage-unanswered = Brak odpowiedzi od runvitals. Zeskanuj ponownie, aby sprawdzić stan.
storage-failed = Nie można tu niczego zmierzyć ani usunąć, dopóki występuje ten problem:
storage-held = Nic nie jest tu usuwane, bo katalog znajduje się za dowiązaniem lub należy do innej instalacji OpenClaw. Aby go oczyścić, wskaż go poleceniu runvitals prune.
storage-usage = Zajęte miejsce według agenta i rodzaju
kind-deleted = Archiwa usuniętych sesji
kind-reset = Archiwa zresetowanych sesji
kind-bak = Kopie zapasowe
kind-unpublished = Archiwa w trakcie zapisu
kind-transcripts = Bieżące zapisy rozmów
kind-store = Magazyn sesji
kind-database = Baza danych
kind-cold = Starsza historia
kind-prompts = Zapisane prompty
kind-leftovers = Pozostałości po migracji
kind-other = Inne pliki

prune-title = Usuwanie starych archiwów
prune-intro = Wpisz wiek (np. 30d) i rozmiar (np. 2gb), aby zobaczyć, ile miejsca się zwolni. Puste pole oznacza brak limitu.
prune-deleted = Usunięte sesje starsze niż
prune-reset = Zresetowane sesje starsze niż
prune-max-bytes = Limit miejsca na agenta
prune-high-water = Po przekroczeniu zmniejsz do
prune-not-an-age = Podaj wiek, np. 30d lub 12h.
prune-ambiguous-unit = M może oznaczać miesiące lub minuty. Użyj d dla dni albo m dla minut.
prune-not-a-size = Podaj rozmiar, np. 500mb lub 2gb.
prune-zero-size = Rozmiar musi być większy od zera.
prune-nothing = Nic nie zostałoby usunięte.
prune-frees =
    { $count ->
        [one] Usunięcie { $n } archiwum zwolni { $size }.
        [few] Usunięcie { $n } archiwów zwolni { $size }.
        [many] Usunięcie { $n } archiwów zwolni { $size }.
       *[other] Usunięcie { $n } archiwum zwolni { $size }.
    }
prune-in-database =
    { $count ->
        [one] Baza danych OpenClaw ma własną kopię { $n } z tych rozmów. Ta operacja jej nie usunie.
        [few] Baza danych OpenClaw ma własne kopie { $n } z tych rozmów. Ta operacja ich nie usunie.
        [many] Baza danych OpenClaw ma własne kopie { $n } z tych rozmów. Ta operacja ich nie usunie.
       *[other] Baza danych OpenClaw ma własne kopie { $n } z tych rozmów. Ta operacja ich nie usunie.
    }
prune-shortfall = Dla agenta { $name } samo usunięcie archiwów nie pozwoli zejść do { $size }. Resztę zajmują:
prune-files = Pliki do usunięcia
prune-files-shown = Pokazano początek listy: { $shown } z { $total }.
prune-apply = Usuń te archiwa
prune-confirm-title =
    { $count ->
        [one] Usunąć { $n } archiwum?
        [few] Usunąć { $n } archiwa?
        [many] Usunąć { $n } archiwów?
       *[other] Usunąć { $n } archiwum?
    }
prune-confirm-effect = Usunięte zostaną tylko pliki z tego podglądu. Jeśli baza danych nie ma kopii, zapisane w nich rozmowy przepadną na zawsze.
prune-applying = Usuwanie…
prune-plan-gone = Podgląd był przestarzały, więc niczego nie usunięto. Sprawdź nowy.
prune-removed =
    { $count ->
        [one] Usunięto { $n } archiwum i zwolniono { $size }.
        [few] Usunięto { $n } archiwa i zwolniono { $size }.
        [many] Usunięto { $n } archiwów i zwolniono { $size }.
       *[other] Usunięto { $n } archiwum i zwolniono { $size }.
    }
prune-kept =
    { $count ->
        [one] Zachowano { $n } plik, który zmienił się od czasu podglądu.
        [few] Zachowano { $n } pliki, które zmieniły się od czasu podglądu.
        [many] Zachowano { $n } plików, które zmieniły się od czasu podglądu.
       *[other] Zachowano { $n } pliku z powodu zmian od czasu podglądu.
    }
prune-failures = Nie udało się usunąć:
