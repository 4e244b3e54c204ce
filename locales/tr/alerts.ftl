alerts-failing = Uyarılar { $name } hedefine ulaşmıyor.
alerts-heartbeat-failing = Yaşam sinyali yerine ulaşmıyor.
alerts-fault-refused = Hedef, isteği reddetti.
alerts-fault-unreachable = Hedefe ulaşılamıyor.
alerts-fault-timeout = Hedef zamanında yanıt vermedi.
alerts-fault-command = Hedefin komutu başarısız oldu.
alerts-fault-secret = Hedefin adresi veya token’ı kullanılamıyor.
