not-running = Работа runvitals прекращена. Обновите страницу, чтобы попробовать снова.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Закрыть
cancel = Отмена
tabs-label = Разделы
tab-overview = Обзор
tab-sessions = Сессии
tab-jobs = Задания
tab-storage = Хранилище
link-connecting = Подключение
link-loading = Загрузка
link-live = На связи
link-old = Не обновляется
link-down = Нет связи
link-on-disk = С диска
link-saved = Сохранённый файл
link-demo = Демо
source-version = OpenClaw { $version }
source-updated = Обновлено { $ago }
source-sign-out = Выйти
notice-demo-title = Демо: эти сессии вымышлены
notice-demo = Чтобы увидеть свои, запустите runvitals там, где настроен OpenClaw, или укажите адрес своего шлюза:
notice-saved = Это список, сохранённый { $ago }. Он отражает состояние на тот момент.
notice-saved-undated = В файле нет даты, поэтому статусы определены на текущий момент. Если он старый, сессия, которая тогда работала нормально, может получить статус «Неактуальна».
notice-fallback = Шлюз недоступен, поэтому сессии прочитаны из его каталога состояния: { $name }.
notice-frozen = Данные устарели. Последнее обновление: { $ago }.
notice-retry = До следующей попытки: { $duration }.
notice-retrying = Идёт повторная попытка.
opening-code-used = Одноразовая ссылка, которая открывает браузер, уже использована. Если это были не вы, доступ мог получить кто-то другой на этой машине. Выполните «runvitals access revoke owner», затем перезапустите runvitals с флагом --no-open.
copy = Копировать
copied = Скопировано
outlook-set-aside =
    { $count ->
        [one] { $n } проблема принята к сведению или отложена
        [few] { $n } проблемы приняты к сведению или отложены
        [many] { $n } проблем принято к сведению или отложено
       *[other] { $n } проблемы принято к сведению или отложено
    }
outlook-all-clear = Всё в порядке
outlook-nothing-found-then = В этом файле ничто не требует внимания
outlook-cannot-tell = Неизвестно, всё ли в порядке
outlook-loading = Чтение сессий…
coverage-whole =
    { $count ->
        [one] Проверена { $n } сессия.
        [few] Проверены все { $n } сессии.
        [many] Проверены все { $n } сессий.
       *[other] Проверены все { $n } сессии.
    }
coverage-partial =
    { $count ->
        [one] Проверена { $n } сессия. Могут быть и другие.
        [few] Проверены { $n } сессии. Могут быть и другие.
        [many] Проверено { $n } сессий. Могут быть и другие.
       *[other] Проверено { $n } сессии. Могут быть и другие.
    }
coverage-unknown =
    { $count ->
        [one] У { $n } сессии статус, которого runvitals не знает.
        [few] У { $n } сессий статус, которого runvitals не знает.
        [many] У { $n } сессий статус, которого runvitals не знает.
       *[other] У { $n } сессии статус, которого runvitals не знает.
    }
coverage-empty = Сессий нет.
findings-label = Проблемы
findings-show = Показать проблемы
finding-open = Открыть сессию
finding-copy = Копировать команду
finding-similar =
    { $count ->
        [one] Эта проблема есть у { $n } сессии
        [few] Эта проблема есть у { $n } сессий
        [many] Эта проблема есть у { $n } сессий
       *[other] Эта проблема есть у { $n } сессии
    }
finding-follow =
    { $count ->
        [one] Из-за этого возникла { $n } проблема
        [few] Из-за этого возникли { $n } проблемы
        [many] Из-за этого возникло { $n } проблем
       *[other] Из-за этого возникло { $n } проблемы
    }
finding-link-ended = Проблемы, на которую ведёт эта ссылка, больше нет.
finding-link-unlisted = Проблемы, на которую ведёт эта ссылка, нет в списке, но runvitals не может определить, устранена ли она.
show-more = Показать ещё ({ $n })
running-title = Выполняются сейчас
running-tool = Использует { $tool }
jobs-none = Заданий по расписанию нет.
jobs-unknown = Не удалось прочитать задания из этого источника.
job-name = Задание
job-last-run = Последний запуск
job-next-run = Следующий запуск
job-outcome-ok = Успешно
job-outcome-error = Ошибка
job-outcome-skipped = Пропущен
job-outcome-none = Ещё не было
job-due-in = Осталось: { $duration }
job-was-due = Ожидался { $ago }
job-off = Отключено
job-unscheduled = Не запланирован
empty-hint = Они появятся здесь, как только агент начнёт работу.
chart-title = Последний запуск каждой сессии (период: { $span })
chart-bar = Начиная с { $time }. Завершено: { $done }. Не завершено: { $unfinished }. Без результата: { $blocked }.
chart-unfinished = Не завершена
settings = Настройки
settings-language = Язык
settings-language-auto = Как в браузере
settings-language-failed = Не удалось загрузить этот язык, поэтому консоль отображается на английском.
settings-theme = Тема
settings-theme-auto = Как в системе
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-utc = Показывать время в UTC
settings-notify = Уведомлять о новых проблемах
settings-notify-denied = Браузер не разрешает уведомления с этой страницы.
notification-title = { $status }: { $name }
keys-title = Сочетания клавиш
keys-search = Поиск
keys-move = Следующая или предыдущая строка
keys-ends = Первая или последняя строка
keys-open = Открыть сведения или развернуть группу
keys-check = Выбрать строку
keys-close = Закрыть сведения или снять выбор
keys-help = Показать этот список
connect-title = Подключение к шлюзу OpenClaw
connect-intro = Страница обращается к шлюзу напрямую. Если не разрешить действия, она запросит доступ только для чтения.
connect-url = Адрес шлюза
connect-secret = Токен или пароль
connect-secret-help = Передаётся только этому шлюзу и не сохраняется. В браузере может остаться лишь токен устройства с доступом только для чтения.
connect-grace = Допуск в секундах
connect-grace-help = Сколько выполняющаяся сессия может оставаться без активного запуска, прежде чем получит статус «Неактуальна».
connect-actions = Разрешить действия
connect-actions-help = Запрашивает права администратора, чтобы видеть запросы на одобрение и управлять сессиями. Действует до обновления страницы.
connect-submit = Подключиться
connect-url-malformed = Это не адрес шлюза. Пример адреса: ws://127.0.0.1:18789.
connect-url-has-credentials = Уберите из адреса имя пользователя и пароль, а токен или пароль введите ниже.
connect-url-exposed = Так токен или пароль уйдёт через интернет без шифрования. Используйте wss:// или адрес шлюза в частной сети.
