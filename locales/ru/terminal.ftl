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
