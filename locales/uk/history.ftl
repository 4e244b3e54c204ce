database-damaged = Одну з баз даних runvitals було пошкоджено, і частина записів могла зникнути. Пошкоджений файл збережено як { $path }. Перемістіть або видаліть його, щоб прибрати це повідомлення.
database-disk-full = Диск заповнений, тому runvitals не може записати { $path }. Звільніть місце.
database-newer-version = Файл { $path } записала новіша версія runvitals, тому його залишено без змін. Оновіть runvitals.
database-unusable = runvitals не може записати { $path }.
database-in-memory = Стеження й сповіщення працюють далі. Усе записане за цей час буде втрачено, якщо runvitals зупиниться до усунення проблеми.
tab-history = Історія
history-off = Для демо та збережених файлів історія не ведеться.
history-unavailable = Не вдалося завантажити історію, тому дані могли застаріти. Триває повторна спроба.
history-span = Період
history-chart = Запуски за результатами
history-now = Зараз
chart-gap = Може бракувати запусків
history-begins = Історія повна лише від { $time }.
history-failing-jobs = Завдання з найчастішими збоями
history-failing-sessions = Сеанси з найчастішими збоями
history-failures =
    { $count ->
        [one] { $n } збій
        [few] { $n } збої
        [many] { $n } збоїв
       *[other] { $n } збою
    }
history-events = Що сталося
history-new = Від вашого останнього перегляду ({ $ago })
history-earlier = Раніше
history-nothing = Збоїв, проблем і прогалин не зафіксовано.
history-more = Показати ще
history-rest = Це не все. Повний список виводить команда runvitals history --json.
history-open = Ще не усунуто.
history-resolved = Усунуто. Тривалість: { $duration }.
history-acknowledged = Користувач { $name } узяв до відома.
history-action = { $target }, користувач { $name }
history-prune = Видалити архіви
gap = Прогалина
gap-down = Джерело не вдавалося прочитати ({ $duration })
gap-down-still = Джерело досі не вдається прочитати ({ $duration })
gap-stopped = runvitals було зупинено ({ $duration })
gap-stopped-still = runvitals досі не веде стеження ({ $duration })
gap-interrupted = Не працював runvitals або його машина ({ $duration })
gap-filled = Запуски за цей час відновлено із журналів шлюзу. Частини проблем може бракувати.
gap-unfilled = Частини запусків і проблем за цей час може бракувати.
mark-help-shared = Діє для всіх користувачів цієї консолі до наступного запуску в сеансі.
mark-refused = Не вдалося зберегти зміну, тому її скасовано.
