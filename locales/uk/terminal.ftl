terminal-ago = { $duration } тому
terminal-second = { $n } с
terminal-minute = { $n } хв
terminal-hour = { $n } год
terminal-day =
    { $count ->
        [one] { $n } день
        [few] { $n } дні
        [many] { $n } днів
       *[other] { $n } дня
    }
terminal-probable = { $status } (імовірно)
terminal-connected = Підключено. Сеансів: { $n }.
column-label = Мітка

check-none-found = Нічого не знайдено
check-outdated = Вік списку перевищує допуск, тож якийсь сеанс міг відтоді отримати статус «Неактуальний».
