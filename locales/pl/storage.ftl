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
kind-other = Inne pliki

prune-intro = Wpisz wiek (np. 30d) i rozmiar (np. 2gb), aby zobaczyć, ile miejsca się zwolni. Puste pole oznacza brak limitu.
prune-deleted = Usunięte sesje starsze niż
prune-reset = Zresetowane sesje starsze niż
prune-max-bytes = Limit miejsca na agenta
prune-high-water = Po przekroczeniu zmniejsz do
prune-not-an-age = Podaj wiek, np. 30d lub 12h.
prune-not-a-size = Podaj rozmiar, np. 500mb lub 2gb.
prune-zero-size = Rozmiar musi być większy od zera.
prune-nothing = Nic nie zostałoby usunięte.
prune-in-database =
    { $count ->
        [one] Baza danych OpenClaw ma własną kopię { $n } z tych rozmów. Ta operacja jej nie usunie.
        [few] Baza danych OpenClaw ma własne kopie { $n } z tych rozmów. Ta operacja ich nie usunie.
        [many] Baza danych OpenClaw ma własne kopie { $n } z tych rozmów. Ta operacja ich nie usunie.
       *[other] Baza danych OpenClaw ma własne kopie { $n } z tych rozmów. Ta operacja ich nie usunie.
    }
prune-files = Pliki do usunięcia
prune-files-shown = Pokazano początek listy: { $shown } z { $total }.
prune-confirm-effect = Usunięte zostaną tylko pliki z tego podglądu. Jeśli baza danych nie ma kopii, zapisane w nich rozmowy przepadną na zawsze.
prune-applying = Usuwanie…
prune-plan-gone = Podgląd był przestarzały, więc niczego nie usunięto. Sprawdź nowy.
prune-failures = Nie udało się usunąć:
