alerts-failing = Оповещения не доходят до получателя { $name }.
alerts-heartbeat-failing = Контрольный сигнал не доходит.
alerts-fault-refused = Получатель отклонил запрос.
alerts-fault-unreachable = Получатель недоступен.
alerts-fault-timeout = Получатель не ответил вовремя.
alerts-fault-command = Команда получателя закончилась ошибкой.
alerts-fault-secret = Не удаётся использовать адрес или токен получателя.
