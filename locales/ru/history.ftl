database-damaged = Одна из баз данных runvitals была повреждена, и часть записей могла пропасть. Повреждённый файл сохранён как { $path }. Переместите или удалите его, чтобы убрать это сообщение.
database-disk-full = Диск заполнен, поэтому runvitals не может записать { $path }. Освободите место.
database-newer-version = Файл { $path } записан более новой версией runvitals и оставлен без изменений. Обновите runvitals.
database-unusable = runvitals не может записать { $path }.
database-in-memory = Наблюдение и оповещения продолжают работать. Всё записанное за это время пропадёт, если runvitals остановится до устранения проблемы.
tab-history = История
history-off = Для демо и сохранённых файлов история не ведётся.
history-unavailable = Не удалось загрузить историю, поэтому данные могли устареть. Идёт повторная попытка.
history-span = Период
history-chart = Запуски по результатам
history-now = Сейчас
chart-gap = Запуски могут отсутствовать
history-begins = История полная только начиная с { $time }.
history-failing-jobs = Задания с самыми частыми сбоями
history-failing-sessions = Сессии с самыми частыми сбоями
history-failures =
    { $count ->
        [one] { $n } сбой
        [few] { $n } сбоя
        [many] { $n } сбоев
       *[other] { $n } сбоя
    }
history-events = Что произошло
history-new = С вашего последнего просмотра ({ $ago })
history-earlier = Ранее
history-nothing = Сбоев, проблем и пробелов не зафиксировано.
history-more = Показать ещё
history-rest = Это не всё. Полный список выводит команда runvitals history --json.
history-open = Ещё не устранена.
history-resolved = Устранена. Длительность: { $duration }.
history-acknowledged = Принята к сведению пользователем { $name }.
history-action = { $target }, пользователь { $name }
history-prune = Удалить архивы
gap = Пробел
gap-down = Источник не удавалось прочитать ({ $duration })
gap-down-still = Источник всё ещё не удаётся прочитать ({ $duration })
gap-stopped = runvitals был остановлен ({ $duration })
gap-stopped-still = runvitals всё ещё не ведёт наблюдение ({ $duration })
gap-interrupted = Не работал runvitals или его машина ({ $duration })
gap-filled = Запуски за это время восстановлены по журналам шлюза. Часть проблем может отсутствовать.
gap-unfilled = Часть запусков и проблем за это время может отсутствовать.
mark-help-shared = Действует для всех пользователей этой консоли до следующего запуска в сессии.
mark-refused = Не удалось сохранить изменение, поэтому оно отменено.
