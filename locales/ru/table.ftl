filters-label = Фильтр по статусу
search-label = Поиск сессий
search-placeholder = Поиск: имя, ключ, модель, ошибка
filters-more = Фильтр
filters-clear = Очистить фильтры
filters-hide-attention =
    { $count ->
        [one] Фильтры скрывают { $n } сессию, требующую внимания.
        [few] Фильтры скрывают { $n } сессии, требующие внимания.
        [many] Фильтры скрывают { $n } сессий, требующих внимания.
       *[other] Фильтры скрывают { $n } сессии, требующей внимания.
    }
filters-matches =
    { $count ->
        [one] Найдена { $n } сессия.
        [few] Найдены { $n } сессии.
        [many] Найдено { $n } сессий.
       *[other] Найдено { $n } сессии.
    }
filter-only = Только { $value }
filter-exclude = Исключить { $value }
filter-excluded = Кроме { $value }
filter-remove = Убрать этот фильтр
dimension-source = Источник
dimension-agent = Агент
dimension-kind = Тип
dimension-runtime = Среда выполнения
table-label = Сессии
column-status = Статус
column-session = Сессия
column-reason = Сводка
column-model = Агент и модель
column-activity = Активность
usage-running = Выполняется: { $duration }
usage-ran = Длительность: { $duration }
usage-tokens =
    { $count ->
        [one] { $n } токен
        [few] { $n } токена
        [many] { $n } токенов
       *[other] { $n } токена
    }
table-no-match = Нет сессий, подходящих под фильтры.
table-select-all = Выбрать все подходящие сессии
table-select = Выбрать { $name }
table-group =
    { $count ->
        [one] { $n } похожая сессия
        [few] { $n } похожие сессии
        [many] { $n } похожих сессий
       *[other] { $n } похожей сессии
    }
selection-count =
    { $count ->
        [one] Выбрано { $n }
        [few] Выбрано { $n }
        [many] Выбрано { $n }
       *[other] Выбрано { $n }
    }
selection-clear = Снять выбор
session-muted = Проблемы скрыты
session-muted-help = Конфигурация скрывает проблемы этой сессии, поэтому они не учитываются.
mark-acknowledge = Принять к сведению
mark-snooze = Отложить ({ $duration })
mark-undo = Вернуть в проблемы
mark-acknowledged = Принято к сведению
mark-snoozed = Отложено до { $time }
mark-help = Действует в этом браузере до следующего запуска в сессии.
detail-label = Сведения о сессии
detail-gone = Этой сессии нет в списке. Возможно, её удалили или архивировали.
detail-next = Что делать
detail-nothing-to-do = Ничего делать не нужно.
detail-read-only =
    { $place ->
        [page] Консоль доступна только для чтения. Чтобы управлять сессиями отсюда, выйдите и подключитесь снова, разрешив действия.
       *[server] Консоль доступна только для чтения. Чтобы управлять сессиями отсюда, запустите runvitals с флагом --allow-actions.
    }
detail-stock-link = Открыть в OpenClaw
detail-evidence = Признаки
presence-present = Есть
presence-absent = Нет
presence-unknown = Неизвестно
clue-live-run = Активный запуск
clue-activity = Активность, замеченная runvitals
clue-subagent = Активный субагент
clue-external = Внешняя среда выполнения (ACP)
clue-end = Запись об окончании запуска
clue-aborted = Запись о прерывании запуска
clue-blocked = Запись о запуске без результата
clue-approval = Открытый запрос на одобрение
clue-question = Вопрос без ответа
detail-facts = Сведения
fact-shown = Отображаемый статус
fact-stored = Сохранённый статус
fact-none = Нет
fact-rule = Правило
fact-started = Начало запуска
fact-ended = Окончание запуска
fact-model = Модель
fact-session-id = ID сессии
fact-channel = Канал
fact-usage = Расход
fact-error = Последняя ошибка
limit-grace = Без активного запуска — до статуса «Неактуальна»
limit-silence = Без событий — до статуса «Молчит»
limit-external = Внешняя и без активности — до статуса «Не подтверждена»
detail-transitions = Замеченные изменения
detail-no-transitions = С момента открытия страницы изменений нет.
detail-became = сменилось на
detail-parent = Родительская сессия
detail-children = Дочерние сессии
detail-messages = Последние сообщения
detail-no-messages = Сообщений нет.
role-user = Пользователь
role-assistant = Ассистент
role-tool = Инструмент
role-other = Система
rows-left-out =
    { $count ->
        [one] { $n } сессия ещё не загружена.
        [few] { $n } сессии ещё не загружены.
        [many] { $n } сессий ещё не загружено.
       *[other] { $n } сессии ещё не загружено.
    }
