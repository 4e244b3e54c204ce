filters-label = Фільтр за статусом
search-label = Пошук сеансів
search-placeholder = Пошук: назва, ключ, модель, помилка
filters-more = Фільтр
filters-clear = Очистити фільтри
filters-hide-attention =
    { $count ->
        [one] Фільтри приховують { $n } сеанс, що потребує уваги.
        [few] Фільтри приховують { $n } сеанси, що потребують уваги.
        [many] Фільтри приховують { $n } сеансів, що потребують уваги.
       *[other] Фільтри приховують { $n } сеансу, що потребують уваги.
    }
filters-matches =
    { $count ->
        [one] Знайдено { $n } сеанс.
        [few] Знайдено { $n } сеанси.
        [many] Знайдено { $n } сеансів.
       *[other] Знайдено { $n } сеансу.
    }
filter-only = Лише { $value }
filter-exclude = Виключити { $value }
filter-excluded = Крім { $value }
filter-remove = Прибрати цей фільтр
dimension-source = Джерело
dimension-agent = Агент
dimension-kind = Тип
dimension-runtime = Середовище
table-label = Сеанси
column-status = Статус
column-session = Сеанс
column-reason = Підсумок
column-model = Агент і модель
column-activity = Остання активність
usage-running = Виконується: { $duration }
usage-ran = Тривалість: { $duration }
usage-tokens =
    { $count ->
        [one] { $n } токен
        [few] { $n } токени
        [many] { $n } токенів
       *[other] { $n } токена
    }
table-no-match = Жоден сеанс не відповідає фільтрам.
table-select-all = Вибрати всі відповідні сеанси
table-select = Вибрати { $name }
table-group =
    { $count ->
        [one] { $n } схожий сеанс
        [few] { $n } схожі сеанси
        [many] { $n } схожих сеансів
       *[other] { $n } схожого сеансу
    }
selection-count =
    { $count ->
        [one] Вибрано { $n }
        [few] Вибрано { $n }
        [many] Вибрано { $n }
       *[other] Вибрано { $n }
    }
selection-clear = Зняти вибір
session-muted = Приглушено
session-muted-help = Цей сеанс приглушено в конфігурації, тому його проблеми не враховуються.
mark-acknowledge = Взяти до відома
mark-snooze = Відкласти ({ $duration })
mark-undo = Повернути до проблем
mark-acknowledged = Взято до відома
mark-snoozed = Відкладено до { $time }
mark-help = Діє в цьому браузері до наступного запуску в сеансі.
detail-label = Подробиці сеансу
detail-gone = Цього сеансу немає в списку. Можливо, його видалено або архівовано.
detail-next = Що робити
detail-nothing-to-do = Нічого робити не потрібно.
detail-read-only =
    { $place ->
        [page] Консоль доступна лише для читання. Щоб керувати сеансами звідси, вийдіть і підключіться знову, дозволивши дії.
       *[server] Консоль доступна лише для читання. Щоб керувати сеансами звідси, запустіть runvitals із параметром --allow-actions.
    }
detail-stock-link = Відкрити в OpenClaw
detail-evidence = Ознаки
presence-present = Є
presence-absent = Немає
presence-unknown = Невідомо
clue-live-run = Активний запуск
clue-activity = Активність за спостереженнями runvitals
clue-subagent = Активний субагент
clue-external = Зовнішнє середовище (ACP)
clue-end = Запис про закінчення запуску
clue-aborted = Запис про переривання запуску
clue-blocked = Запис про запуск без результату
clue-approval = Відкритий запит на схвалення
clue-question = Запитання без відповіді
detail-facts = Подробиці
fact-shown = Показаний статус
fact-stored = Збережений статус
fact-none = Немає
fact-rule = Правило
fact-started = Початок запуску
fact-ended = Кінець запуску
fact-model = Модель
fact-session-id = ID сеансу
fact-channel = Канал
fact-usage = Витрати
fact-error = Остання помилка
limit-grace = Без активного запуску — до статусу «Неактуальний»
limit-silence = Без подій — до статусу «Мовчить»
limit-external = Зовнішній і без активності — до статусу «Не підтверджено»
detail-transitions = Помічені зміни
detail-no-transitions = Відколи відкрито сторінку, змін не було.
detail-became = змінилося на
detail-parent = Батьківський сеанс
detail-children = Дочірні сеанси
detail-messages = Останні повідомлення
detail-no-messages = Повідомлень немає.
role-user = Користувач
role-assistant = Асистент
role-tool = Інструмент
role-other = Система
rows-left-out =
    { $count ->
        [one] { $n } сеанс іще не завантажено.
        [few] { $n } сеанси ще не завантажено.
        [many] { $n } сеансів ще не завантажено.
       *[other] { $n } сеансу ще не завантажено.
    }
