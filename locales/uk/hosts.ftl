facet-starting = Стартує

reason-wake-grace = Контейнер щойно стартував і ще не звільнив повідомлення, узяте в роботу раніше.
reason-claim-live = Контейнер обробляє повідомлення.
reason-claim-stuck = Повідомлення взято в роботу { $ago }, і відтоді немає ознак життя.
reason-silent-too-long = Контейнер не подає ознак життя довше, ніж { $limit }.
reason-claim-orphaned = Повідомлення досі значиться в роботі, але даних про запущений контейнер немає.
reason-due = Повідомлення чекає на обробку.
reason-retries-exhausted = Усі спроби обробити останнє повідомлення були невдалими.
reason-nothing-due = Немає повідомлень, які час обробляти.
reason-closed = Сеанс закрито.
reason-unreadable = Не вдалося прочитати його бази даних.
nanoclaw-host-stopped = Хост NanoClaw не працює.
nanoclaw-loop =
    { $count ->
        [one] Цикл перезапусків: контейнер зупинився { $n } раз на тому самому повідомленні.
        [few] Цикл перезапусків: контейнер зупинився { $n } рази на тому самому повідомленні.
        [many] Цикл перезапусків: контейнер зупинився { $n } разів на тому самому повідомленні.
       *[other] Цикл перезапусків: контейнер зупинився { $n } раза на тому самому повідомленні.
    }

forecast-stop-in = Якщо ознак життя не буде, хост зупинить контейнер. Залишилося приблизно: { $duration }.
forecast-stop-now = Хост має зупинити контейнер протягом хвилини.
forecast-wake = Хост має запустити контейнер протягом хвилини.
forecast-retry-next = Далі — повторна спроба { $retry } з { $most }.
forecast-retry-in = До повторної спроби { $retry } з { $most } — приблизно { $duration }.
forecast-give-up = Повторні спроби вичерпано, тож обробка повідомлення закінчиться помилкою.

advice-nanoclaw-stale = Хост має сам повторити обробку повідомлення. Якщо за кілька хвилин нічого не зміниться, перевірте, чи працює NanoClaw.
advice-nanoclaw-blocked = Знайдіть причину в logs/nanoclaw.error.log і надішліть повідомлення знову. Автоматичної повторної спроби не буде.
advice-nanoclaw-queued = Повідомлення чекає надто довго. Переконайтеся, що NanoClaw працює й може запускати контейнери.
advice-nanoclaw-loop = Подивіться в logs/nanoclaw.error.log, чому контейнер постійно зупиняється.

nanoclaw-container = Контейнер
nanoclaw-container-running = Працює
nanoclaw-container-stopped = Зупинено
nanoclaw-claim = Повідомлення взято в роботу
nanoclaw-heartbeat = Остання ознака життя
nanoclaw-heartbeat-none = Немає
nanoclaw-tool = Поточний інструмент
nanoclaw-retries = Повторні спроби
nanoclaw-retries-used = { $retry } з { $most }
nanoclaw-verdict = Оцінка хоста
nanoclaw-verdict-ok = Справний
nanoclaw-verdict-claim-stuck = Завис на повідомленні
nanoclaw-verdict-silent-too-long = Надто довго мовчить

warning-unreadable-sessions =
    { $count ->
        [one] Бази даних { $n } сеансу зайняті, відсутні або пошкоджені.
        [few] Бази даних { $n } сеансів зайняті, відсутні або пошкоджені.
        [many] Бази даних { $n } сеансів зайняті, відсутні або пошкоджені.
       *[other] Бази даних { $n } сеансу зайняті, відсутні або пошкоджені.
    }
blind-spot-host = Ця версія NanoClaw не записує, чи працює її хост.

column-source = Джерело
source-about = { $name }: { $text }
source-secret-fix = Задайте токен або пароль цього джерела у файлі, указаному в --config, і перезапустіть runvitals.
source-certificate-fix = Якщо він самопідписаний, задайте tlsFingerprint цього джерела у файлі, указаному в --config. На машині шлюзу відбиток виведе ця команда:
