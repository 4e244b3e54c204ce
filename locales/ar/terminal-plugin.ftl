plugin-agent-sees-part = قد لا يرى هذا الوكيل كل الجلسات. لفحصها كلها، نفّذ { $command }.
