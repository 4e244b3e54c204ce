unreachable-title = Nie można połączyć się z bramą
unreachable-fix =
    { $place ->
        [page] Sprawdź adres i upewnij się, że brama działa. W witrynie HTTPS przeglądarka musi też mieć zgodę na dostęp do sieci lokalnej. Na komputerze z bramą uruchom:
       *[server] Sprawdź adres i upewnij się, że brama działa. Na komputerze z bramą uruchom:
    }
untrusted-certificate-title = Certyfikat bramy nie jest zaufany
untrusted-certificate-fix = Jeśli jest samopodpisany, uruchom runvitals z opcją --tls-fingerprint i odciskiem SHA-256 certyfikatu. Na komputerze z bramą wyświetli go to polecenie:
not-a-gateway-title = Pod tym adresem nie ma bramy OpenClaw
not-a-gateway-fix = Coś odpowiedziało, ale nie protokołem OpenClaw. Sprawdź port oraz to, czy ewentualne proxy przepuszcza połączenia WebSocket.
connection-lost-title = Utracono połączenie z bramą
connection-lost-fix = Być może uruchamia się ponownie. Jeśli połączenie nie wróci, uruchom na komputerze z bramą:
unresponsive-title = Brama przestała odpowiadać
unresponsive-fix = Może być przeciążona albo ten komputer był uśpiony. Jeśli połączenie nie wróci, uruchom na komputerze z bramą:
starting-title = Brama jeszcze się uruchamia
starting-fix = Wystarczy poczekać.

token-missing-title = Brama wymaga tokenu
token-rejected-title = Brama odrzuciła token
password-missing-title = Brama wymaga hasła
password-rejected-title = Brama odrzuciła hasło
device-token-rejected-title = Brama nie akceptuje już tokenu tego urządzenia
device-token-rejected-fix =
    { $place ->
        [page] Został unieważniony lub zastąpiony. Wpisz token lub hasło bramy, aby zalogować się ponownie.
       *[server] Został unieważniony lub zastąpiony. Ustaw OPENCLAW_GATEWAY_TOKEN lub OPENCLAW_GATEWAY_PASSWORD i uruchom runvitals ponownie.
    }
rate-limited-title = Brama odrzuca logowania po zbyt wielu nieudanych próbach
rate-limited-fix = Sprawdź token lub hasło i odczekaj kilka minut, aż blokada minie.

pairing-required-title = To urządzenie wymaga sparowania
pairing-required-fix = Zatwierdź je na komputerze z bramą. Następna próba się wtedy powiedzie.
origin-refused-title = Brama nie dopuszcza pochodzenia (origin) tej strony
origin-refused-fix = Dodaj { $origin } do gateway.controlUi.allowedOrigins w pliku openclaw.json bramy, zachowując dotychczasowe wpisy, i uruchom bramę ponownie:
missing-scope-title = To urządzenie nie ma prawa odczytu sesji
missing-scope-fix = Brama wpuściła je bez uprawnienia operator.read. Znajdź urządzenie o nazwie runvitals, usuń je i połącz się ponownie, aby sparować je od nowa:
protocol-mismatch-title = Brama używa innej wersji protokołu
protocol-mismatch-fix = Brama oczekuje protokołu { $theirs }, a runvitals używa { $ours }. Zaktualizuj starszy z tych programów.
protocol-unknown-fix = Brama nie akceptuje protokołu { $ours }, którego używa runvitals. Zaktualizuj starszy z tych programów.
refused-title = Brama odrzuciła połączenie
list-failed-title = Brama nie mogła podać listy sesji
see-gateway-log-fix = Przyczyna powinna być w jej dzienniku. Na komputerze z bramą uruchom:

unreadable-title = Nie można odczytać źródła
unreadable-fix =
    { $place ->
        [page] Strona, w której osadzono tę konsolę, musi dostarczyć wynik sessions.list.
       *[server] Być może właśnie trwa zapis. Źródło jest odczytywane ponownie po każdej zmianie.
    }
server-gone-title = Nie można połączyć się z runvitals
server-gone-fix = Program obsługujący tę stronę przestał działać albo nie ma sieci. Uruchom go ponownie i otwórz link, który wyświetli:
link-expired-title = Ta strona wymaga linku wyświetlonego przez runvitals
link-expired-fix = Każde uruchomienie ma własny link, zakończony na #token=… Otwórz najnowszy z terminala.
