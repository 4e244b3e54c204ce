### Russian. Model-translated, and not reviewed by a native speaker.
### Stale = Неактуальна, Blocked = Без результата, Waiting = Ждёт ответа, Failed = Ошибка,
### session = сессия, run = запуск, gateway = шлюз, grace = допуск, archive = архив (verb: архивировать).

facet-stale = Неактуальна
facet-blocked = Без результата
facet-unknown = Неизвестно
facet-running = Выполняется
facet-queued = В очереди
facet-failed = Ошибка
facet-timeout = Тайм-аут
facet-killed = Прервана
facet-done = Завершена
facet-idle = Простаивает
facet-waiting = Ждёт ответа
facet-unverified = Не подтверждена
facet-silent = Молчит
facet-recovering = Восстановление
facet-live = Активный запуск
facet-clock-skew = Сбиты часы
confidence-probable = вероятно

reason-live-run = Шлюз сообщает об активном запуске.
reason-live-events = От запуска поступают события.
reason-live-request = От запуска поступил запрос, который всё ещё ждёт ответа.
reason-unfinished-run = Шлюз не сообщает об активном запуске, но после старта шлюза начался запуск, окончания которого нет в журнале аудита.
reason-live-subagent = Её задачу выполняет субагент.
reason-external-runtime = Сессия ACP может выполняться в другом процессе, поэтому никогда не получает статус «Неактуальна».
reason-within-grace = Активного запуска сейчас нет, но допуск ({ $limit }) ещё не истёк.
reason-stale-proven = Числится выполняющейся, но шлюз подтверждает, что ничего не выполняется. Последняя активность: { $ago }.
reason-stale-unproven = Числится выполняющейся, но активный запуск не обнаружен. Последняя активность: { $ago }.
reason-stale-watched = Числится выполняющейся, но активного запуска нет дольше, чем { $limit }.
reason-stale-undated = Числится выполняющейся, но активный запуск не обнаружен.
reason-blocked-by-event = Последний запуск закончился без пригодного результата.
reason-blocked-by-audit = По данным журнала аудита, последний запуск закончился без пригодного результата.
reason-blocked-by-error-text = Такую ошибку OpenClaw выдаёт, когда запуск заканчивается без пригодного результата.
reason-stored-stale = Сам источник сообщает, что она неактуальна.
reason-stored-blocked = По данным источника, последний запуск закончился без пригодного результата.
reason-stored-unknown = Источник сообщает статус «{ $word }», неизвестный этой версии runvitals.
reason-stored-queued = Запуск ждёт своей очереди.
reason-stored-failed = Последний запуск закончился ошибкой.
reason-stored-interrupted = Последний запуск оборвался.
reason-stored-timeout = Последний запуск исчерпал лимит времени.
reason-stored-killed = Последний запуск остановили до завершения.
reason-stored-done = Последний запуск завершён.
reason-stored-idle = Записей о запусках нет.

doubt-idleness-unproven = Этот источник не может подтвердить, что сессия простаивает.
doubt-no-time = В её строке нет отметки времени.
doubt-end-recorded = Есть запись об окончании запуска: возможно, он приостановлен на время работы субагента.

waiting-for-approval = Команда ждёт одобрения.
waiting-for-question = Нужен ответ на вопрос.
waiting-for-goal = Работу над целью нельзя продолжить без человека.
waiting-for-attention = Агент просит внимания.
waiting-for-observer = По данным наблюдателя шлюза, сессия ждёт человека.
waiting-for-stuck = По данным наблюдателя шлюза, сессия застряла.
flag-unverified-external = Активности нет дольше, чем { $limit }.
flag-unverified-run = С начала этого запуска прошло больше, чем { $limit }.
flag-unverified-subagent = Однако все субагенты из её списка уже закончили работу.
flag-silent = От запуска нет событий дольше, чем { $limit }.
flag-recovering = Стоит в очереди на восстановление после перезагрузки.
flag-live = При этом есть активный запуск.
flag-clock-skew = Её отметки времени — из будущего: где-то неверно идут часы.

advice-stale = Это не обязательно сбой или потеря работы. Статус снимет новое сообщение или сброс, который начнёт диалог заново. Прерывание не поможет.
advice-waiting = Ответьте на её запрос здесь или в OpenClaw.
advice-unverified = Проверьте, работает ли ещё другой процесс или субагент.
advice-hidden-run = Прочитайте последние сообщения, чтобы узнать, идёт ли ещё работа. Если запуск завис, перезапустите шлюз: «Прервать» на этот запуск не действует.
advice-silent = Такое молчание бывает при долгом вызове инструмента. Если запуск завис, прервите его.
