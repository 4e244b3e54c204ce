open-file = Otwórz plik
open-title = Podgląd zapisanego pliku
open-intro = Upuść pliki na tę stronę, wybierz je lub wklej ich treść. Są oceniane w tej przeglądarce i nic nie jest wysyłane.
open-formats = Obsługiwane są: wynik sessions.list, wyjście polecenia openclaw sessions --json, magazyny sessions.json i eksporty runvitals.
open-pick = Wybierz pliki
open-paste-label = Wklej JSON
open-paste-submit = Pokaż podgląd
pasted-text = Wklejony tekst
preview-close = Zamknij podgląd

file-error-title = Nie można odczytać: { $name }
file-error-dismiss = Ukryj
file-empty-fix = Plik jest pusty. Zapisz go ponownie i sprawdź, czy polecenie, które go tworzy, się powiodło.
file-too-large-fix = Plik przekracza limit { $megabytes } MB. Podaj jego ścieżkę poleceniu runvitals export, osobno dla każdego agenta.
file-too-many-rows-fix = Plik przekracza limit 250 000 wierszy. Zapisz sesje osobno dla każdego agenta.
file-compressed-fix = Plik jest skompresowany. Rozpakuj go i otwórz plik, który jest w środku.
file-several-listings-fix = Plik zawiera więcej niż jedną listę. Zapisz każdą w osobnym pliku i otwórz je razem.
file-cut-short-fix = Plik jest ucięty. Zapisz lub skopiuj go ponownie w całości.
file-not-json-fix = To nie jest JSON. Usuń wszystko, co znajduje się przed danymi JSON lub po nich.
file-not-sessions-fix = To JSON, ale nie lista sesji, magazyn sesji ani eksport.
file-refusal-fix = Plik zawiera odmowę bramy zamiast sesji. Usuń jej przyczynę i zapisz go ponownie.
file-newer-export-fix = Ten eksport pochodzi z nowszej wersji runvitals. Zaktualizuj program, aby go otworzyć.
file-database-fix = Przeglądarka nie odczyta bazy SQLite wraz z jej dziennikiem. Uruchom to polecenie na komputerze z bazą i otwórz utworzony plik. Jeśli OpenClaw nie jest w ~/.openclaw, podaj jego katalog stanu lub ścieżkę do bazy.
file-unreadable-fix = Przeglądarka nie mogła go odczytać. Jeśli to folder, wybierz znajdujące się w nim pliki.

as-of-label = Stan na
as-of-grace = Karencja w sekundach
as-of-reset = Przywróć
as-of-hint = Zmień czas lub karencję, aby zobaczyć, co dostałoby status „Nieaktualna”.
as-of-moved = Symulacja: oceny dotyczą wybranego tu czasu i karencji, przy założeniu, że nic więcej się nie wydarzyło.

export-menu = Eksportuj
export-snapshot = Migawka (JSON)
export-redacted = Migawka bez nazw (JSON)
export-csv = Arkusz (CSV)

last-snapshot = Przeglądarka zachowała migawkę źródła { $name }, wykonaną { $ago }.
last-snapshot-open = Otwórz ostatnią migawkę
last-snapshot-forget = Zapomnij
