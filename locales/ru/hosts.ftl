facet-starting = Стартует

reason-wake-grace = Контейнер только что стартовал и ещё не освободил сообщение, взятое в работу ранее.
reason-claim-live = Контейнер обрабатывает сообщение.
reason-claim-stuck = Сообщение взято в работу { $ago }, и с тех пор нет признаков жизни.
reason-silent-too-long = Контейнер не подаёт признаков жизни дольше, чем { $limit }.
reason-claim-orphaned = Сообщение всё ещё числится в работе, но сведений о работающем контейнере нет.
reason-due = Сообщение ждёт обработки.
reason-retries-exhausted = Все попытки обработать последнее сообщение закончились неудачей.
reason-nothing-due = Сообщений, которые пора обработать, нет.
reason-closed = Сессия закрыта.
reason-unreadable = Не удалось прочитать её базы данных.
nanoclaw-host-stopped = Хост NanoClaw не работает.
nanoclaw-loop =
    { $count ->
        [one] Цикл перезапусков: контейнер остановился { $n } раз на одном и том же сообщении.
        [few] Цикл перезапусков: контейнер остановился { $n } раза на одном и том же сообщении.
        [many] Цикл перезапусков: контейнер остановился { $n } раз на одном и том же сообщении.
       *[other] Цикл перезапусков: контейнер остановился { $n } раза на одном и том же сообщении.
    }

forecast-stop-in = Если признаков жизни не будет, хост остановит контейнер. Осталось примерно: { $duration }.
forecast-stop-now = Хост должен остановить контейнер в течение минуты.
forecast-wake = Хост должен запустить контейнер в течение минуты.
forecast-retry-next = Далее — повтор { $retry } из { $most }.
forecast-retry-in = До повтора { $retry } из { $most } — примерно { $duration }.
forecast-give-up = Повторы исчерпаны, поэтому обработка сообщения закончится ошибкой.

advice-nanoclaw-stale = Хост должен сам повторить обработку сообщения. Если за несколько минут ничего не изменится, проверьте, работает ли NanoClaw.
advice-nanoclaw-blocked = Найдите причину в logs/nanoclaw.error.log и отправьте сообщение снова. Автоматического повтора не будет.
advice-nanoclaw-queued = Сообщение ждёт слишком долго. Убедитесь, что NanoClaw работает и может запускать контейнеры.
advice-nanoclaw-loop = Посмотрите в logs/nanoclaw.error.log, почему контейнер постоянно останавливается.

nanoclaw-container = Контейнер
nanoclaw-container-running = Работает
nanoclaw-container-stopped = Остановлен
nanoclaw-claim = Сообщение взято в работу
nanoclaw-heartbeat = Последний признак жизни
nanoclaw-heartbeat-none = Нет
nanoclaw-tool = Текущий инструмент
nanoclaw-retries = Повторы
nanoclaw-retries-used = { $retry } из { $most }
nanoclaw-verdict = Оценка хоста
nanoclaw-verdict-ok = В норме
nanoclaw-verdict-claim-stuck = Зависание на сообщении
nanoclaw-verdict-silent-too-long = Слишком долго молчит

warning-unreadable-sessions =
    { $count ->
        [one] Базы данных { $n } сессии заняты, отсутствуют или повреждены.
        [few] Базы данных { $n } сессий заняты, отсутствуют или повреждены.
        [many] Базы данных { $n } сессий заняты, отсутствуют или повреждены.
       *[other] Базы данных { $n } сессии заняты, отсутствуют или повреждены.
    }
blind-spot-host = Эта версия NanoClaw не записывает, работает ли её хост.

column-source = Источник
source-about = { $name }: { $text }
source-secret-fix = Задайте токен или пароль этого источника в файле, указанном в --config, и перезапустите runvitals.
source-certificate-fix = Если он самоподписанный, задайте tlsFingerprint этого источника в файле, указанном в --config. На машине шлюза отпечаток выведет эта команда:
