### Ukrainian. Model-translated, and not reviewed by a native speaker.
### Stale = Неактуальний, Blocked = Без результату, Waiting = Чекає на вас, Failed = Помилка,
### session = сеанс, run = запуск, gateway = шлюз, grace = допуск, archive = архів (verb: архівувати).

facet-stale = Неактуальний
facet-blocked = Без результату
facet-unknown = Невідомо
facet-running = Виконується
facet-queued = У черзі
facet-failed = Помилка
facet-timeout = Час вичерпано
facet-killed = Перервано
facet-done = Завершено
facet-idle = Простоює
facet-waiting = Чекає на вас
facet-unverified = Не підтверджено
facet-silent = Мовчить
facet-recovering = Відновлення
facet-live = Активний запуск
facet-clock-skew = Збитий годинник
confidence-probable = імовірно

reason-live-run = Шлюз повідомляє про активний запуск.
reason-live-events = Від запуску надходять події.
reason-live-request = Від запуску надійшов запит, який досі чекає на відповідь.
reason-unfinished-run = Шлюз не повідомляє про активний запуск, але після старту шлюзу почався запуск, закінчення якого немає в журналі аудиту.
reason-live-subagent = Його завдання виконує субагент.
reason-external-runtime = Сеанс ACP може виконуватися в іншому процесі, тому ніколи не отримує статусу «Неактуальний».
reason-within-grace = Активного запуску зараз немає, але допуск ({ $limit }) ще не сплив.
reason-stale-proven = Має позначку «виконується», але шлюз підтверджує, що нічого не працює. Остання активність: { $ago }.
reason-stale-unproven = Має позначку «виконується», але активного запуску не виявлено. Остання активність: { $ago }.
reason-stale-watched = Має позначку «виконується», але активного запуску немає довше, ніж { $limit }.
reason-stale-undated = Має позначку «виконується», але активного запуску не виявлено.
reason-blocked-by-event = Останній запуск закінчився без придатного результату.
reason-blocked-by-audit = За даними журналу аудиту, останній запуск закінчився без придатного результату.
reason-blocked-by-error-text = Таку помилку OpenClaw видає, коли запуск закінчується без придатного результату.
reason-stored-stale = Саме джерело повідомляє, що він неактуальний.
reason-stored-blocked = За даними джерела, останній запуск закінчився без придатного результату.
reason-stored-unknown = Джерело повідомляє статус «{ $word }», невідомий цій версії runvitals.
reason-stored-queued = Запуск чекає своєї черги.
reason-stored-failed = Останній запуск закінчився помилкою.
reason-stored-interrupted = Останній запуск обірвався.
reason-stored-timeout = Останній запуск вичерпав ліміт часу.
reason-stored-killed = Останній запуск зупинили до завершення.
reason-stored-done = Останній запуск завершено.
reason-stored-idle = Записів про запуски немає.

doubt-idleness-unproven = Це джерело не може підтвердити, що сеанс простоює.
doubt-no-time = У його рядку немає позначки часу.
doubt-end-recorded = Є запис про закінчення запуску: можливо, його призупинено на час роботи субагента.

waiting-for-approval = Команда чекає на схвалення.
waiting-for-question = Потрібна відповідь на запитання.
waiting-for-goal = Роботу над метою не можна продовжити без людини.
waiting-for-attention = Агент просить уваги.
waiting-for-observer = За даними спостерігача шлюзу, сеанс чекає на людину.
waiting-for-stuck = За даними спостерігача шлюзу, сеанс застряг.
flag-unverified-external = Активності немає довше, ніж { $limit }.
flag-unverified-run = Від початку цього запуску минуло більше, ніж { $limit }.
flag-unverified-subagent = Проте всі субагенти з його списку вже закінчили роботу.
flag-silent = Від запуску немає подій довше, ніж { $limit }.
flag-recovering = Стоїть у черзі на відновлення після перезавантаження.
flag-live = Попри це, є активний запуск.
flag-clock-skew = Його позначки часу — з майбутнього: десь неправильно йде годинник.

advice-stale = Це не обов’язково збій чи втрата роботи. Статус зникне після нового повідомлення або скидання, яке почне розмову заново. Переривання не допоможе.
advice-waiting = Дайте відповідь на його запит тут або в OpenClaw.
advice-unverified = Перевірте, чи ще працює інший процес або субагент.
advice-hidden-run = Прочитайте останні повідомлення, щоб дізнатися, чи робота ще триває. Якщо запуск завис, перезапустіть шлюз: «Перервати» на цей запуск не діє.
advice-silent = Така тиша буває під час тривалого виклику інструмента. Якщо запуск завис, перервіть його.
