action-messages = Wczytaj wiadomości
action-send = Wyślij wiadomość
action-abort = Przerwij
action-reset = Zresetuj
action-archive = Archiwizuj
action-delete = Usuń
action-approve = Zatwierdź raz
action-deny = Odmów
action-answer = Odpowiedz
confirm-send-title =
    { $count ->
        [one] Wyślij wiadomość do { $n } sesji
        [few] Wyślij wiadomość do { $n } sesji
        [many] Wyślij wiadomość do { $n } sesji
       *[other] Wyślij wiadomość do { $n } sesji
    }
confirm-send-effect = Agent na nią odpowie i może użyć swoich narzędzi. Wiadomość taka jak /reset jest wysyłana jako tekst, nigdy jako polecenie.
confirm-send-label = Wiadomość
confirm-abort-title =
    { $count ->
        [one] Przerwać { $n } przebieg?
        [few] Przerwać { $n } przebiegi?
        [many] Przerwać { $n } przebiegów?
       *[other] Przerwać { $n } przebiegu?
    }
confirm-abort-loses = Niedokończona odpowiedź przepadnie, a wiadomości w kolejce też mogą przepaść. To, co agent już zrobił, nie zostanie cofnięte.
confirm-recover-title =
    { $count ->
        [one] Odzyskać { $n } sesję?
        [few] Odzyskać { $n } sesje?
        [many] Odzyskać { $n } sesji?
       *[other] Odzyskać { $n } sesji?
    }
confirm-reset-title =
    { $count ->
        [one] Zresetować { $n } sesję?
        [few] Zresetować { $n } sesje?
        [many] Zresetować { $n } sesji?
       *[other] Zresetować { $n } sesji?
    }
confirm-reset-effect = Agent utraci dotychczasową rozmowę i zacznie od nowa. Nie można tego cofnąć.
confirm-archive-title =
    { $count ->
        [one] Zarchiwizować { $n } sesję?
        [few] Zarchiwizować { $n } sesje?
        [many] Zarchiwizować { $n } sesji?
       *[other] Zarchiwizować { $n } sesji?
    }
confirm-archive-stops = Zarchiwizowana sesja nie przyjmuje nowych zadań, a runvitals przestaje ją monitorować. Jej rozmowę można przywrócić w OpenClaw.
confirm-delete-title =
    { $count ->
        [one] Usunąć { $n } sesję?
        [few] Usunąć { $n } sesje?
        [many] Usunąć { $n } sesji?
       *[other] Usunąć { $n } sesji?
    }
confirm-delete-effect = Sesja i jej ustawienia przepadną, a rozmowa pozostanie tylko jako plik archiwum. Nie można tego cofnąć.
confirm-recheck = Sesja, która w międzyczasie się zmieniła, zostanie pominięta.
confirm-unproven = Coś może się tu jeszcze wykonywać, a ta operacja może to przerwać.
confirm-left-out =
    { $count ->
        [one] Pominięto { $n } zaznaczoną sesję: ta operacja jej nie dotyczy albo zaznaczono zbyt wiele sesji.
        [few] Pominięto { $n } zaznaczone sesje: ta operacja ich nie dotyczy albo zaznaczono zbyt wiele sesji.
        [many] Pominięto { $n } zaznaczonych sesji: ta operacja ich nie dotyczy albo zaznaczono zbyt wiele sesji.
       *[other] Pominięto { $n } zaznaczonej sesji: ta operacja ich nie dotyczy albo zaznaczono zbyt wiele sesji.
    }
confirm-checking = Sprawdzanie, na co jeszcze to wpłynie…
confirm-tick-to-include =
    { $count ->
        [one] { $n } sesja ma zaplanowane zadanie lub drzewo robocze. Zostanie pominięta, chyba że zaznaczysz ją poniżej.
        [few] { $n } sesje mają zaplanowane zadanie lub drzewo robocze. Każda zostanie pominięta, chyba że zaznaczysz ją poniżej.
        [many] { $n } sesji ma zaplanowane zadanie lub drzewo robocze. Każda zostanie pominięta, chyba że zaznaczysz ją poniżej.
       *[other] { $n } sesji ma zaplanowane zadanie lub drzewo robocze. Każda zostanie pominięta, chyba że zaznaczysz ją poniżej.
    }
loss-disables-jobs = Zatrzyma jej zaplanowane zadania. Przywrócenie sesji może nie włączyć ich z powrotem.
loss-removes-worktree = Usunie jej drzewo robocze git.
batch-progress = { $done } z { $total }
batch-stop = Zatrzymaj
total-send = wysłano: { $n }
total-abort = przerwano: { $n }
total-recover = odzyskano: { $n }
total-reset = zresetowano: { $n }
total-archive = zarchiwizowano: { $n }
total-delete = usunięto: { $n }
total-refused = odrzucono: { $n }
total-unanswered = bez odpowiedzi: { $n }
total-skipped = pominięto: { $n }
total-not-sent = nie wysłano: { $n }
total-list = { $first }, { $next }
ending-done = Gotowe
ending-came-alive = Pominięto: w międzyczasie ruszył przebieg.
ending-replaced = Pominięto: w międzyczasie sesja została zresetowana lub zastąpiona.
ending-gone = Pominięto: już nie istnieje.
ending-run-ended = Pominięto: ten przebieg już się zakończył.
ending-already-running = Pominięto: zadanie jest już w toku.
ending-not-needed = Pominięto: zostało to już naprawione.
ending-unsuitable = Pominięto: w międzyczasie zadanie się zmieniło.
ending-did-not-start = Brama tego nie uruchomiła.
ending-not-resumed = Sesję odzyskano, ale jej praca nie została wznowiona.
ending-would-disable-jobs = Pominięto: operacja zatrzymałaby zaplanowane zadanie.
ending-would-remove-worktree = Pominięto: operacja usunęłaby drzewo robocze git.
ending-unavailable = Brama nie może teraz pokazać tych wiadomości.
ending-not-allowed = Odmowa: ta konsola nie ma do tego uprawnień.
ending-refused = Brama odmówiła.
ending-not-sent = Nie wysłano, więc nic się nie zmieniło.
ending-unanswered = Brama nie odpowiedziała. Zanim spróbujesz ponownie, sprawdź, czy operacja się powiodła.
requests-title = Czeka na Ciebie
request-command = Uruchomić to polecenie?
request-directory = Katalog:
request-host = Miejsce uruchomienia:
request-node = Uruchomienie na węźle:
request-approval = Zatwierdzić?
request-question = Agent ma pytanie
request-time-left = Pozostały czas: { $duration }
request-expired = Czas minął
request-own-answer = Własna odpowiedź
request-secret = Pytanie dotyczy poufnych danych, więc odpowiedz w OpenClaw.
request-incomplete = Najpierw odpowiedz na wszystkie pytania.
