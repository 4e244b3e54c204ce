alert-resolved = Rozwiązano: { $title }
alert-resolved-several =
    { $count ->
        [one] Rozwiązano { $n } problem
        [few] Rozwiązano { $n } problemy
        [many] Rozwiązano { $n } problemów
       *[other] Rozwiązano { $n } problemu
    }
alert-more = Pozostałe ({ $n }) znajdziesz w konsoli.
alert-effects-left = Część tego, co ten problem zatrzymał, od tamtej pory nie wykonała się poprawnie.
alert-flapping = Ten problem ciągle wraca. Następny alert przyjdzie, gdy nie wystąpi on przez { $duration }.
alert-unwatched = Dopóki nie zostanie to naprawione, runvitals nie może monitorować { $name }.
alert-start-host = Uruchom NanoClaw. Do tego czasu żadna wiadomość nie dostanie odpowiedzi.
alert-test-title = Test z runvitals
alert-test-text = Tutaj będą przychodzić alerty.
alerts-sent = { $name }: wysłano
alerts-not-sent = { $name }: nie wysłano. { $reason }
alerts-none = w konfiguracji nie ma alertów. Dodaj jakiś, np. { $example }
alerts-error-field = odbiorca typu { $type } nie przyjmuje pola `{ $name }`
alerts-error-url = musi to być adres zaczynający się od https:// lub http://
alerts-error-token = dozwolone są tylko znaki ASCII, bez spacji
