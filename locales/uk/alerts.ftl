alerts-failing = Сповіщення не доходять до одержувача { $name }.
alerts-heartbeat-failing = Контрольний сигнал не доходить.
alerts-fault-refused = Одержувач відхилив запит.
alerts-fault-unreachable = Одержувач недоступний.
alerts-fault-timeout = Одержувач не відповів вчасно.
alerts-fault-command = Команда одержувача закінчилася помилкою.
alerts-fault-secret = Не вдається використати адресу або токен одержувача.
