not-running = Роботу runvitals припинено. Оновіть сторінку, щоб спробувати ще раз.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Закрити
cancel = Скасувати
tabs-label = Розділи
tab-overview = Огляд
tab-sessions = Сеанси
tab-jobs = Завдання
tab-storage = Сховище
link-connecting = Підключення
link-loading = Завантаження
link-live = Наживо
link-old = Не оновлюється
link-down = Немає зв’язку
link-on-disk = З диска
link-saved = Збережений файл
link-demo = Демо
source-version = OpenClaw { $version }
source-updated = Оновлено { $ago }
source-sign-out = Вийти
notice-demo-title = Демо: ці сеанси вигадані
notice-demo = Щоб побачити свої, запустіть runvitals там, де налаштовано OpenClaw, або вкажіть адресу свого шлюзу:
notice-saved = Це список, збережений { $ago }. Він показує стан на той момент.
notice-saved-undated = У файлі немає дати, тому статуси визначено на цей момент. Якщо він старий, сеанс, який тоді працював нормально, може отримати статус «Неактуальний».
notice-fallback = Шлюз недоступний, тому сеанси прочитано з його каталогу стану: { $name }.
notice-frozen = Дані застаріли. Останнє оновлення: { $ago }.
notice-retry = До наступної спроби: { $duration }.
notice-retrying = Триває повторна спроба.
opening-code-used = Одноразове посилання, яке відкриває браузер, уже використано. Якщо це були не ви, доступ міг отримати хтось інший на цій машині. Виконайте «runvitals access revoke owner», а потім перезапустіть runvitals із параметром --no-open.
copy = Копіювати
copied = Скопійовано
outlook-set-aside =
    { $count ->
        [one] { $n } проблему взято до відома або відкладено
        [few] { $n } проблеми взято до відома або відкладено
        [many] { $n } проблем узято до відома або відкладено
       *[other] { $n } проблеми взято до відома або відкладено
    }
outlook-all-clear = Усе гаразд
outlook-nothing-found-then = У цьому файлі ніщо не потребує уваги
outlook-cannot-tell = Невідомо, чи все гаразд
outlook-loading = Читання сеансів…
coverage-whole =
    { $count ->
        [one] Перевірено { $n } сеанс.
        [few] Перевірено всі { $n } сеанси.
        [many] Перевірено всі { $n } сеансів.
       *[other] Перевірено всі { $n } сеансу.
    }
coverage-partial =
    { $count ->
        [one] Перевірено { $n } сеанс. Можуть бути й інші.
        [few] Перевірено { $n } сеанси. Можуть бути й інші.
        [many] Перевірено { $n } сеансів. Можуть бути й інші.
       *[other] Перевірено { $n } сеансу. Можуть бути й інші.
    }
coverage-unknown =
    { $count ->
        [one] { $n } має статус, якого runvitals не знає.
        [few] { $n } мають статус, якого runvitals не знає.
        [many] { $n } мають статус, якого runvitals не знає.
       *[other] { $n } мають статус, якого runvitals не знає.
    }
coverage-empty = Сеансів немає.
findings-label = Проблеми
findings-show = Показати проблеми
finding-open = Відкрити сеанс
finding-copy = Копіювати команду
finding-similar =
    { $count ->
        [one] { $n } сеанс має цю проблему
        [few] { $n } сеанси мають цю проблему
        [many] { $n } сеансів мають цю проблему
       *[other] { $n } сеансу мають цю проблему
    }
finding-follow =
    { $count ->
        [one] Це спричинило { $n } проблему
        [few] Це спричинило { $n } проблеми
        [many] Це спричинило { $n } проблем
       *[other] Це спричинило { $n } проблеми
    }
finding-link-ended = Проблеми, на яку веде це посилання, більше немає.
finding-link-unlisted = Проблеми, на яку веде це посилання, немає в списку, але runvitals не може визначити, чи її усунуто.
show-more = Показати ще ({ $n })
running-title = Зараз виконуються
running-tool = Використовує { $tool }
jobs-none = Запланованих завдань немає.
jobs-unknown = Не вдалося прочитати завдання з цього джерела.
job-name = Завдання
job-last-run = Останній запуск
job-next-run = Наступний запуск
job-outcome-ok = Успішно
job-outcome-error = Помилка
job-outcome-skipped = Пропущено
job-outcome-none = Ще не було
job-due-in = Залишилося: { $duration }
job-was-due = Мав початися { $ago }
job-off = Вимкнено
job-unscheduled = Не заплановано
empty-hint = Вони з’являться тут, щойно агент почне працювати.
chart-title = Останній запуск кожного сеансу (період: { $span })
chart-bar = Від { $time }. Завершено: { $done }. Не завершено: { $unfinished }. Без результату: { $blocked }.
chart-unfinished = Не завершено
settings = Налаштування
settings-language = Мова
settings-language-auto = Як у браузері
settings-language-failed = Не вдалося завантажити цю мову, тому консоль показано англійською.
settings-theme = Тема
settings-theme-auto = Як у системі
settings-theme-light = Світла
settings-theme-dark = Темна
settings-utc = Показувати час за UTC
settings-notify = Сповіщати про нові проблеми
settings-notify-denied = Браузер не дозволяє сповіщень із цієї сторінки.
notification-title = { $status }: { $name }
keys-title = Комбінації клавіш
keys-search = Пошук
keys-move = Наступний або попередній рядок
keys-ends = Перший або останній рядок
keys-open = Відкрити подробиці або розгорнути групу
keys-check = Вибрати рядок
keys-close = Закрити подробиці або зняти вибір
keys-help = Показати цей список
connect-title = Підключення до шлюзу OpenClaw
connect-intro = Сторінка звертається до шлюзу напряму. Якщо не дозволити дії, вона проситиме доступ лише для читання.
connect-url = Адреса шлюзу
connect-secret = Токен або пароль
connect-secret-help = Передається лише цьому шлюзу й не зберігається. У браузері може залишитися хіба що токен пристрою з доступом лише для читання.
connect-grace = Допуск у секундах
connect-grace-help = Скільки сеанс, що виконується, може бути без активного запуску, перш ніж отримає статус «Неактуальний».
connect-actions = Дозволити дії
connect-actions-help = Запитує права адміністратора, щоб бачити запити на схвалення й керувати сеансами. Діє до оновлення сторінки.
connect-submit = Підключитися
connect-url-malformed = Це не адреса шлюзу. Приклад адреси: ws://127.0.0.1:18789.
connect-url-has-credentials = Приберіть з адреси ім’я користувача й пароль, а токен або пароль введіть нижче.
connect-url-exposed = Так токен або пароль буде передано через інтернет без шифрування. Використайте wss:// або адресу шлюзу в приватній мережі.
