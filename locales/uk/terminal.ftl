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
terminal-hidden =
    { $count ->
        [one] Ваші фільтри приховують { $n } проблему.
        [few] Ваші фільтри приховують { $n } проблеми.
        [many] Ваші фільтри приховують { $n } проблем.
       *[other] Ваші фільтри приховують { $n } проблеми.
    }
terminal-next = Що робити: { $step }
terminal-more =
    { $count ->
        [one] І ще { $n } схожа проблема. Повний список виводить --json.
        [few] І ще { $n } схожі проблеми. Повний список виводить --json.
        [many] І ще { $n } схожих проблем. Повний список виводить --json.
       *[other] І ще { $n } схожої проблеми. Повний список виводить --json.
    }
check-matches =
    { $count ->
        [one] { $n } збіг із --fail-on
        [few] { $n } збіги із --fail-on
        [many] { $n } збігів із --fail-on
       *[other] { $n } збігу із --fail-on
    }
terminal-reading = Читання сеансів із { $name }
terminal-listening = Стеження за запуском, який багато разів викликав один інструмент
terminal-awaiting-audit = Очікування запису аудиту про запуск, який щойно закінчився помилкою
