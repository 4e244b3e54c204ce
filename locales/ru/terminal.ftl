terminal-ago = { $duration } назад
terminal-second = { $n } с
terminal-minute = { $n } мин
terminal-hour = { $n } ч
terminal-day =
    { $count ->
        [one] { $n } день
        [few] { $n } дня
        [many] { $n } дней
       *[other] { $n } дня
    }
terminal-probable = { $status } (вероятно)
terminal-connected = Подключено. Сессий: { $n }.
column-label = Метка
check-none-found = Ничего не найдено
check-outdated = Возраст списка превышает допуск, поэтому какая-то сессия могла с тех пор получить статус «Неактуальна».
terminal-hidden =
    { $count ->
        [one] Ваши фильтры скрывают { $n } проблему.
        [few] Ваши фильтры скрывают { $n } проблемы.
        [many] Ваши фильтры скрывают { $n } проблем.
       *[other] Ваши фильтры скрывают { $n } проблемы.
    }
terminal-next = Что делать: { $step }
terminal-more =
    { $count ->
        [one] И ещё { $n } похожая проблема. Полный список выводит --json.
        [few] И ещё { $n } похожие проблемы. Полный список выводит --json.
        [many] И ещё { $n } похожих проблем. Полный список выводит --json.
       *[other] И ещё { $n } похожей проблемы. Полный список выводит --json.
    }
check-matches =
    { $count ->
        [one] { $n } проблема подпадает под --fail-on
        [few] { $n } проблемы подпадают под --fail-on
        [many] { $n } проблем подпадают под --fail-on
       *[other] { $n } проблемы подпадают под --fail-on
    }
terminal-reading = Чтение сессий из { $name }
terminal-listening = Наблюдение за запуском, который много раз вызвал один инструмент
terminal-awaiting-audit = Ожидание записи аудита о запуске, который только что закончился ошибкой
