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
gateway-busy-title = Шлюз зараз не приймає підключень
starting-fix = Потрібно лише зачекати.
token-missing-title = Шлюз вимагає токен
token-rejected-title = Шлюз відхилив токен
give-token-fix =
    { $place ->
        [page] Введіть значення gateway.auth.token із файлу openclaw.json шлюзу.
       *[server] Це значення gateway.auth.token у файлі openclaw.json шлюзу. Якщо в openclaw.json на цій машині вказано токен для цього шлюзу, виправте його там. Інакше задайте OPENCLAW_GATEWAY_TOKEN і перезапустіть runvitals.
    }
password-missing-title = Шлюз вимагає пароль
password-rejected-title = Шлюз відхилив пароль
give-password-fix =
    { $place ->
        [page] Введіть значення gateway.auth.password із файлу openclaw.json шлюзу.
       *[server] Це значення gateway.auth.password у файлі openclaw.json шлюзу. Якщо в openclaw.json на цій машині вказано пароль для цього шлюзу, виправте його там. Інакше задайте OPENCLAW_GATEWAY_PASSWORD і перезапустіть runvitals.
    }
device-token-rejected-title = Шлюз більше не приймає токен цього пристрою
device-token-rejected-fix =
    { $place ->
        [page] Його відкликано або замінено. Щоб увійти знову, введіть токен або пароль шлюзу.
       *[server] Його відкликано або замінено. Задайте OPENCLAW_GATEWAY_TOKEN або OPENCLAW_GATEWAY_PASSWORD і перезапустіть runvitals.
    }
scope-mismatch-title = Токен цього пристрою не дає прав, які запитує runvitals
scope-mismatch-fix = Сам токен дійсний. Підключіться один раз із токеном або паролем шлюзу та схваліть запит, якщо він з’явиться тут:
secret-not-configured-title = Шлюз не має власного токена чи пароля
secret-not-configured-fix = Доки їх немає, ніхто не зможе ввійти. У файлі openclaw.json шлюзу задайте gateway.auth.token або gateway.auth.password відповідно до gateway.auth.mode і перезапустіть шлюз.
unauthorized-title = Шлюз не авторизував це підключення
unauthorized-fix = Можливо, річ не в токені. Якщо шлюз за проксі, перевірте gateway.trustedProxies і переконайтеся, що користувачеві проксі дозволено доступ. Причину вказано в журналі шлюзу:
verified-user-required-title = Шлюзу потрібно знати, хто підключається
verified-user-required-fix = Він призначає ролі людям, тому токена пристрою недостатньо. Підключіться через його довірений проксі чи Tailscale або скористайтеся токеном чи паролем шлюзу.
identity-header-required-title = Проксі не повідомив шлюзу, хто підключається
identity-header-required-fix = Використовуйте адресу проксі, а не самого шлюзу, і переконайтеся, що проксі додає заголовки ідентифікації до запитів WebSocket. Токен їх не замінить.
tailscale-rejected-title = Шлюз не зміг підтвердити ваш обліковий запис Tailscale
tailscale-rejected-fix = Підключіться за його адресою Tailscale Serve із пристрою, на якому виконано вхід від імені людини, або скористайтеся токеном чи паролем шлюзу. На обох машинах перевірте:
signature-rejected-title = Шлюз відхилив підпис цього пристрою
signature-rejected-fix = Річ не в токені. Якщо це не мине, переконайтеся, що годинник шлюзу йде рівно й жоден проксі не змінює повідомлень WebSocket, і оновіть runvitals. Подробиці є в журналі шлюзу:
proxy-refused-title = Підключення відхилено ще до узгодження зі шлюзом
proxy-refused-fix = Імовірно, проксі перед шлюзом вимагає входу. В openclaw.json на цій машині вкажіть цю адресу в gateway.remote.url, а заголовки проксі — у gateway.remote.edgeAuth.
rate-limited-title = Шлюз заборонив вхід: забагато невдалих спроб
rate-limited-fix = Перевірте токен або пароль і зачекайте кілька хвилин, доки мине блокування.
pairing-required-title = Цей пристрій потрібно прив’язати
pairing-required-fix = Схваліть його на машині шлюзу. Після цього runvitals підключиться сам.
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
server-gone-fix = Програма, що обслуговує цю сторінку, зупинилася, або зникла мережа. Сторінка підключиться сама, щойно runvitals запрацює:
link-expired-title = У цьому браузері не виконано вхід
link-expired-fix = Потрібне посилання, яке runvitals вивів під час останнього старту, або посилання від команди «runvitals access add». Якщо ви входили раніше, той доступ більше не діє.
