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
terminal-hidden-findings =
    { $count ->
        [one] Фільтри приховують { $n } сеанс, що потребує уваги.
        [few] Фільтри приховують { $n } сеанси, що потребують уваги.
        [many] Фільтри приховують { $n } сеансів, що потребують уваги.
       *[other] Фільтри приховують { $n } сеансу, що потребують уваги.
    }
column-label = Мітка

check-none-found = Нічого не знайдено
check-outdated = Вік списку перевищує допуск, тож якийсь сеанс міг відтоді отримати статус «Неактуальний».
