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
confirm-send-effect = Wiadomość uruchomi przebieg, który korzysta z modelu i może używać narzędzi. Zostanie wysłana jako tekst, nigdy jako polecenie.
confirm-send-label = Wiadomość
confirm-abort-title =
    { $count ->
        [one] Przerwać { $n } przebieg?
        [few] Przerwać { $n } przebiegi?
        [many] Przerwać { $n } przebiegów?
       *[other] Przerwać { $n } przebiegu?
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
confirm-delete-title =
    { $count ->
        [one] Usunąć { $n } sesję?
        [few] Usunąć { $n } sesje?
        [many] Usunąć { $n } sesji?
       *[other] Usunąć { $n } sesji?
    }
confirm-delete-effect = Sesja i jej ustawienia przepadną, a rozmowa pozostanie tylko jako plik archiwum. Nie można tego cofnąć.
confirm-recheck = Tuż przed operacją każda sesja jest odczytywana ponownie i pomijana, jeśli się zmieniła.
confirm-unproven = Źródło nie potrafi potwierdzić, że nic się tu nie wykonuje, więc operacja może przerwać poprawnie działający przebieg.
confirm-left-out =
    { $count ->
        [one] Pominięto { $n } zaznaczoną sesję: ta operacja jej nie dotyczy albo partia jest pełna.
        [few] Pominięto { $n } zaznaczone sesje: ta operacja ich nie dotyczy albo partia jest pełna.
        [many] Pominięto { $n } zaznaczonych sesji: ta operacja ich nie dotyczy albo partia jest pełna.
       *[other] Pominięto { $n } zaznaczonej sesji: ta operacja ich nie dotyczy albo partia jest pełna.
    }
batch-progress = { $done } z { $total }
batch-stop = Zatrzymaj

ending-done = Gotowe
ending-came-alive = Pominięto: w międzyczasie ruszył przebieg.
ending-replaced = Pominięto: w międzyczasie sesja została zastąpiona.
ending-gone = Pominięto: już nie istnieje.
ending-run-ended = Pominięto: ten przebieg już się zakończył.
ending-not-allowed = Odmowa: ta konsola nie ma do tego uprawnień.
ending-refused = Brama odmówiła.
ending-not-sent = Nie wysłano, więc nic się nie zmieniło.
ending-unanswered = Brak odpowiedzi, więc nie wiadomo, czy operacja się odbyła. Żądanie nie zostanie ponowione.

requests-title = Czeka na Ciebie
request-command = Uruchomić to polecenie?
request-directory = Katalog:
request-question = Agent ma pytanie
request-time-left = Pozostały czas: { $duration }
request-expired = Czas minął
request-own-answer = Własna odpowiedź
request-secret = Pytanie dotyczy poufnych danych, więc odpowiedz w OpenClaw.
request-incomplete = Najpierw odpowiedz na wszystkie pytania.
