alert-resolved = Усунуто: { $title }
alert-resolved-several =
    { $count ->
        [one] Усунуто { $n } проблему
        [few] Усунуто { $n } проблеми
        [many] Усунуто { $n } проблем
       *[other] Усунуто { $n } проблеми
    }
alert-more = Решту ({ $n }) показано в консолі.
alert-effects-left = Частина того, що через це зупинилося, відтоді ще не відпрацювала успішно.
alert-flapping = Проблема постійно повертається. Наступне сповіщення надійде, коли мине { $duration } без повторень.
alert-unwatched = Доки це не виправлено, runvitals не може стежити за { $name }.
alert-start-host = Запустіть NanoClaw. Доти всі повідомлення лишатимуться без відповіді.
alert-test-title = Перевірка від runvitals
alert-test-text = Сповіщення надходитимуть сюди.
alerts-sent = { $name }: надіслано
alerts-not-sent = { $name }: не надіслано. { $reason }
alerts-none = у конфігурації немає сповіщень. Додайте хоча б одне, наприклад { $example }
alerts-error-field = одержувач типу { $type } не може мати поля `{ $name }`
alerts-error-url = потрібна адреса, що починається з https:// або http://
alerts-error-token = дозволено лише символи ASCII, без пробілів
