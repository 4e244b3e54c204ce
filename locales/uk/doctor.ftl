unreachable-title = Не вдається зв’язатися зі шлюзом
unreachable-fix =
    { $place ->
        [page] Перевірте адресу й переконайтеся, що шлюз працює. На сайті з HTTPS браузеру також потрібен дозвіл на доступ до локальної мережі. На машині шлюзу виконайте:
       *[server] Перевірте адресу й переконайтеся, що шлюз працює. На його машині виконайте:
    }
untrusted-certificate-title = Сертифікат шлюзу не є довіреним
untrusted-certificate-fix = Якщо він самопідписаний, запустіть runvitals із параметром --tls-fingerprint і відбитком SHA-256 сертифіката. На машині шлюзу його виведе ця команда:
not-a-gateway-title = За цією адресою немає шлюзу OpenClaw
not-a-gateway-fix = Відповідь надійшла, але не за протоколом OpenClaw. Перевірте порт і переконайтеся, що проксі, якщо він є, пропускає WebSocket.
connection-lost-title = З’єднання зі шлюзом втрачено
connection-lost-fix = Можливо, він перезавантажується. Якщо зв’язок не відновиться, виконайте на його машині:
unresponsive-title = Шлюз перестав відповідати
unresponsive-fix = Можливо, він перевантажений або цей комп’ютер був у режимі сну. Якщо зв’язок не відновиться, виконайте на машині шлюзу:
starting-title = Шлюз ще запускається
starting-fix = Потрібно лише зачекати.

token-missing-title = Шлюз вимагає токен
token-rejected-title = Шлюз відхилив токен
token-fix =
    { $place ->
        [page] Введіть значення gateway.auth.token із файлу openclaw.json шлюзу.
       *[server] Задайте в OPENCLAW_GATEWAY_TOKEN значення gateway.auth.token із файлу openclaw.json шлюзу й перезапустіть runvitals.
    }
password-missing-title = Шлюз вимагає пароль
password-rejected-title = Шлюз відхилив пароль
password-fix =
    { $place ->
        [page] Введіть значення gateway.auth.password із файлу openclaw.json шлюзу.
       *[server] Задайте в OPENCLAW_GATEWAY_PASSWORD значення gateway.auth.password із файлу openclaw.json шлюзу й перезапустіть runvitals.
    }
device-token-rejected-title = Шлюз більше не приймає токен цього пристрою
device-token-rejected-fix =
    { $place ->
        [page] Його відкликано або замінено. Щоб увійти знову, введіть токен або пароль шлюзу.
       *[server] Його відкликано або замінено. Задайте OPENCLAW_GATEWAY_TOKEN або OPENCLAW_GATEWAY_PASSWORD і перезапустіть runvitals.
    }
rate-limited-title = Шлюз заборонив вхід: забагато невдалих спроб
rate-limited-fix = Перевірте токен або пароль і зачекайте кілька хвилин, доки мине блокування.

pairing-required-title = Цей пристрій потрібно прив’язати
pairing-required-fix = Схваліть його на машині шлюзу — і наступна спроба буде успішною.
origin-refused-title = Шлюз не дозволяє origin цієї сторінки
origin-refused-fix = Додайте { $origin } до gateway.controlUi.allowedOrigins у файлі openclaw.json шлюзу, зберігши наявні значення, і перезапустіть шлюз:
missing-scope-title = Цей пристрій не має права читати сеанси
missing-scope-fix = Шлюз впустив його без дозволу operator.read. Знайдіть пристрій із назвою runvitals, видаліть його й підключіться знову, щоб прив’язати заново:
protocol-mismatch-title = Шлюз використовує іншу версію протоколу
protocol-mismatch-fix = Шлюз очікує протокол { $theirs }, а runvitals використовує { $ours }. Оновіть старішу з програм.
protocol-unknown-fix = Шлюз не приймає протокол { $ours }, який використовує runvitals. Оновіть старішу з програм.
refused-title = Шлюз відхилив підключення
list-failed-title = Шлюз не зміг надати список сеансів
see-gateway-log-fix = Причина має бути в його журналі. На машині шлюзу виконайте:

unreadable-title = Не вдається прочитати джерело
unreadable-fix =
    { $place ->
        [page] Сторінка, у яку вбудовано консоль, має передати результат sessions.list.
       *[server] Можливо, саме триває запис. Джерело зчитується знову після кожної зміни.
    }
server-gone-title = Не вдається зв’язатися з runvitals
server-gone-fix = Програма, що обслуговує цю сторінку, зупинилася, або зникла мережа. Запустіть програму знову й відкрийте посилання, яке вона виведе:
link-expired-title = Для цієї сторінки потрібне посилання, яке виводить runvitals
link-expired-fix = Під час кожного старту створюється власне посилання, що закінчується на #token=… Відкрийте останнє з термінала.
