unreachable-title = Не удаётся связаться со шлюзом
unreachable-fix =
    { $place ->
        [page] Проверьте адрес и убедитесь, что шлюз работает. На сайте с HTTPS браузеру также нужен доступ к локальной сети. На машине шлюза выполните:
       *[server] Проверьте адрес и убедитесь, что шлюз работает. На его машине выполните:
    }
untrusted-certificate-title = Сертификат шлюза не является доверенным
untrusted-certificate-fix = Если он самоподписанный, запустите runvitals с флагом --tls-fingerprint и отпечатком SHA-256 сертификата. На машине шлюза его выведет эта команда:
not-a-gateway-title = По этому адресу нет шлюза OpenClaw
not-a-gateway-fix = Ответ получен, но это не рукопожатие OpenClaw. Проверьте порт и убедитесь, что прокси, если он есть, пропускает WebSocket.
connection-lost-title = Соединение со шлюзом потеряно
connection-lost-fix = Возможно, он перезагружается. Если связь не восстановится, выполните на его машине:
unresponsive-title = Шлюз перестал отвечать
unresponsive-fix = Возможно, он перегружен или этот компьютер был в спящем режиме. Если связь не восстановится, выполните на машине шлюза:
starting-title = Шлюз ещё запускается
gateway-busy-title = Шлюз сейчас не принимает подключения
starting-fix = Нужно просто подождать.
token-missing-title = Шлюз требует токен
token-rejected-title = Шлюз отклонил токен
give-token-fix =
    { $place ->
        [page] Введите значение gateway.auth.token из файла openclaw.json шлюза.
       *[server] Это значение gateway.auth.token в файле openclaw.json шлюза. Если в openclaw.json на этой машине указан токен для этого шлюза, исправьте его там. Иначе задайте OPENCLAW_GATEWAY_TOKEN и перезапустите runvitals.
    }
password-missing-title = Шлюз требует пароль
password-rejected-title = Шлюз отклонил пароль
give-password-fix =
    { $place ->
        [page] Введите значение gateway.auth.password из файла openclaw.json шлюза.
       *[server] Это значение gateway.auth.password в файле openclaw.json шлюза. Если в openclaw.json на этой машине указан пароль для этого шлюза, исправьте его там. Иначе задайте OPENCLAW_GATEWAY_PASSWORD и перезапустите runvitals.
    }
device-token-rejected-title = Шлюз больше не принимает токен этого устройства
device-token-rejected-fix =
    { $place ->
        [page] Он отозван или заменён. Чтобы войти снова, введите токен или пароль шлюза.
       *[server] Он отозван или заменён. Задайте OPENCLAW_GATEWAY_TOKEN или OPENCLAW_GATEWAY_PASSWORD и перезапустите runvitals.
    }
scope-mismatch-title = Токен этого устройства не даёт прав, которые запрашивает runvitals
scope-mismatch-fix = Сам токен действителен. Подключитесь один раз с токеном или паролем шлюза и одобрите запрос, если он появится здесь:
secret-not-configured-title = У шлюза нет собственного токена или пароля
secret-not-configured-fix = Пока их нет, никто не сможет войти. В файле openclaw.json шлюза задайте gateway.auth.token или gateway.auth.password в соответствии с gateway.auth.mode и перезапустите шлюз.
unauthorized-title = Шлюз не авторизовал это подключение
unauthorized-fix = Возможно, дело не в токене. Если шлюз за прокси, проверьте gateway.trustedProxies и убедитесь, что пользователю прокси разрешён доступ. Причина указана в журнале шлюза:
verified-user-required-title = Шлюзу нужно знать, кто подключается
verified-user-required-fix = Он назначает роли людям, поэтому токена устройства недостаточно. Подключитесь через его доверенный прокси или Tailscale либо используйте токен или пароль шлюза.
identity-header-required-title = Прокси не сообщил шлюзу, кто подключается
identity-header-required-fix = Используйте адрес прокси, а не самого шлюза, и убедитесь, что прокси добавляет заголовки идентификации к запросам WebSocket. Токен их не заменит.
tailscale-rejected-title = Шлюз не смог подтвердить вашу учётную запись Tailscale
tailscale-rejected-fix = Подключитесь по его адресу Tailscale Serve с устройства, на котором выполнен вход от имени человека, либо используйте токен или пароль шлюза. На обеих машинах проверьте:
signature-rejected-title = Шлюз отклонил подпись этого устройства
signature-rejected-fix = Дело не в токене. Если это не пройдёт, убедитесь, что часы шлюза идут ровно и никакой прокси не изменяет сообщения WebSocket, и обновите runvitals. Подробности есть в журнале шлюза:
proxy-refused-title = Подключение отклонено до рукопожатия со шлюзом
proxy-refused-fix = Вероятно, прокси перед шлюзом требует входа. В openclaw.json на этой машине укажите этот адрес в gateway.remote.url, а заголовки прокси — в gateway.remote.edgeAuth.
rate-limited-title = Шлюз запретил вход: слишком много неудачных попыток
rate-limited-fix = Проверьте токен или пароль и подождите несколько минут до снятия блокировки.
pairing-required-title = Требуется сопряжение устройства
pairing-required-fix = Одобрите его на машине шлюза. После этого runvitals подключится сам.
origin-refused-title = Шлюз не разрешает origin этой страницы
origin-refused-fix = Добавьте { $origin } в gateway.controlUi.allowedOrigins в файле openclaw.json шлюза, сохранив прежние значения, и перезапустите шлюз:
missing-scope-title = Этому устройству нельзя читать сессии
missing-scope-fix = Шлюз впустил его без права operator.read. Найдите устройство с именем runvitals, удалите его и подключитесь снова для повторного сопряжения:
protocol-mismatch-title = Шлюз использует другую версию протокола
protocol-mismatch-fix = Шлюз ожидает протокол { $theirs }, а runvitals использует { $ours }. Обновите более старую из программ.
protocol-unknown-fix = Шлюз не принимает протокол { $ours }, который использует runvitals. Обновите более старую из программ.
refused-title = Шлюз отклонил подключение
list-failed-title = Шлюз не смог выдать список сессий
see-gateway-log-fix = Причина должна быть в его журнале. На машине шлюза выполните:
unreadable-title = Не удаётся прочитать источник
unreadable-fix =
    { $place ->
        [page] Страница, в которую встроена консоль, должна передать результат sessions.list.
       *[server] Возможно, в него сейчас идёт запись. Он считывается заново при каждом изменении.
    }
server-gone-title = Не удаётся связаться с runvitals
server-gone-fix = Программа, обслуживающая эту страницу, остановлена, или пропала сеть. Страница подключится сама, как только runvitals заработает:
link-expired-title = В этом браузере не выполнен вход
link-expired-fix = Нужна ссылка, которую runvitals вывел при последнем старте, или ссылка от команды «runvitals access add». Если вы входили раньше, тот доступ больше не действует.
