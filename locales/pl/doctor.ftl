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
gateway-busy-title = Brama chwilowo nie przyjmuje połączeń
starting-fix = Wystarczy poczekać.
token-missing-title = Brama wymaga tokenu
token-rejected-title = Brama odrzuciła token
give-token-fix =
    { $place ->
        [page] Wpisz wartość gateway.auth.token z pliku openclaw.json bramy.
       *[server] To wartość gateway.auth.token z pliku openclaw.json bramy. Jeśli plik openclaw.json na tym komputerze zawiera token tej bramy, popraw go tam. W przeciwnym razie ustaw OPENCLAW_GATEWAY_TOKEN i uruchom runvitals ponownie.
    }
password-missing-title = Brama wymaga hasła
password-rejected-title = Brama odrzuciła hasło
give-password-fix =
    { $place ->
        [page] Wpisz wartość gateway.auth.password z pliku openclaw.json bramy.
       *[server] To wartość gateway.auth.password z pliku openclaw.json bramy. Jeśli plik openclaw.json na tym komputerze zawiera hasło tej bramy, popraw je tam. W przeciwnym razie ustaw OPENCLAW_GATEWAY_PASSWORD i uruchom runvitals ponownie.
    }
device-token-rejected-title = Brama nie akceptuje już tokenu tego urządzenia
device-token-rejected-fix =
    { $place ->
        [page] Został unieważniony lub zastąpiony. Wpisz token lub hasło bramy, aby zalogować się ponownie.
       *[server] Został unieważniony lub zastąpiony. Ustaw OPENCLAW_GATEWAY_TOKEN lub OPENCLAW_GATEWAY_PASSWORD i uruchom runvitals ponownie.
    }
scope-mismatch-title = Token tego urządzenia nie pozwala na to, o co prosi runvitals
scope-mismatch-fix = Sam token jest poprawny. Połącz się raz przy użyciu tokenu lub hasła bramy i zatwierdź prośbę, jeśli się tu pojawi:
secret-not-configured-title = Brama nie ma własnego tokenu ani hasła
secret-not-configured-fix = Dopóki to się nie zmieni, nikt się nie zaloguje. W jej pliku openclaw.json ustaw gateway.auth.token lub gateway.auth.password zgodnie z gateway.auth.mode i uruchom bramę ponownie.
unauthorized-title = Brama nie autoryzowała tego połączenia
unauthorized-fix = Przyczyną nie musi być token. Jeśli brama jest za proxy, sprawdź gateway.trustedProxies oraz to, czy użytkownik proxy ma dostęp. Przyczynę podaje dziennik bramy:
verified-user-required-title = Brama musi wiedzieć, kto się łączy
verified-user-required-fix = Brama przydziela role osobom, więc token urządzenia nie wystarczy. Połącz się przez jej zaufane proxy lub Tailscale albo użyj tokenu lub hasła bramy.
identity-header-required-title = Proxy nie przekazało bramie, kto się łączy
identity-header-required-fix = Użyj adresu proxy, a nie samej bramy, i sprawdź, czy proxy dodaje nagłówki tożsamości do żądań WebSocket. Token ich nie zastąpi.
tailscale-rejected-title = Brama nie mogła potwierdzić Twojej tożsamości w Tailscale
tailscale-rejected-fix = Użyj jej adresu Tailscale Serve z urządzenia, na którym zalogowana jest osoba, albo użyj tokenu lub hasła bramy. Na obu komputerach sprawdź:
signature-rejected-title = Brama odrzuciła podpis tego urządzenia
signature-rejected-fix = Przyczyną nie jest token. Jeśli to nie minie, sprawdź, czy zegar bramy działa stabilnie i czy żadne proxy nie zmienia wiadomości WebSocket, oraz zaktualizuj runvitals. Więcej informacji jest w dzienniku bramy:
proxy-refused-title = Połączenie odrzucono, zanim doszło do uzgadniania z bramą
proxy-refused-fix = Proxy przed bramą prawdopodobnie wymaga zalogowania. W pliku openclaw.json na tym komputerze ustaw gateway.remote.url na ten adres, a gateway.remote.edgeAuth na nagłówki proxy.
rate-limited-title = Brama odrzuca logowania po zbyt wielu nieudanych próbach
rate-limited-fix = Sprawdź token lub hasło i odczekaj kilka minut, aż blokada minie.
pairing-required-title = To urządzenie wymaga sparowania
pairing-required-fix = Zatwierdź je na komputerze z bramą. Potem runvitals połączy się sam.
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
server-gone-fix = Program obsługujący tę stronę przestał działać albo nie ma sieci. Strona połączy się sama, gdy runvitals będzie działać:
link-expired-title = Ta przeglądarka nie jest zalogowana
link-expired-fix = Potrzebny jest link, który runvitals wyświetlił przy ostatnim uruchomieniu, albo link z polecenia „runvitals access add”. Wcześniejszy dostęp, jeśli był, już wygasł.
