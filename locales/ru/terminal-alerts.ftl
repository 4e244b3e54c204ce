alert-resolved = Устранено: { $title }
alert-resolved-several =
    { $count ->
        [one] Устранена { $n } проблема
        [few] Устранены { $n } проблемы
        [many] Устранено { $n } проблем
       *[other] Устранено { $n } проблемы
    }
alert-more = Остальные ({ $n }) показаны в консоли.
alert-effects-left = Часть того, что из-за этого остановилось, с тех пор ещё не отработала успешно.
alert-flapping = Проблема постоянно возвращается. Следующее оповещение придёт, когда пройдёт { $duration } без повторов.
alert-unwatched = Пока это не исправлено, runvitals не может следить за { $name }.
alert-start-host = Запустите NanoClaw. До этого все сообщения останутся без ответа.
alert-test-title = Проверка от runvitals
alert-test-text = Оповещения будут приходить сюда.
alerts-sent = { $name }: отправлено
alerts-not-sent = { $name }: не отправлено. { $reason }
alerts-none = в конфигурации нет оповещений. Добавьте хотя бы одно, например { $example }
alerts-error-field = у получателя типа { $type } не может быть поля `{ $name }`
alerts-error-url = нужен адрес, который начинается с https:// или http://
alerts-error-token = допустимы только символы ASCII, без пробелов
