action-messages = Mesajları yükle
action-send = Mesaj gönder
action-abort = Sonlandır
action-reset = Sıfırla
action-archive = Arşivle
action-delete = Sil
action-approve = Bir kez onayla
action-deny = Reddet
action-answer = Yanıtla

confirm-send-title =
    { $count ->
        [one] { $n } oturuma mesaj gönder
       *[other] { $n } oturuma mesaj gönder
    }
confirm-send-effect = Mesaj, modeli kullanan ve araçları da kullanabilen bir çalıştırma başlatır. Her zaman metin olarak gönderilir, asla komut olarak değil.
confirm-send-label = Mesaj
confirm-abort-title =
    { $count ->
        [one] { $n } çalıştırma sonlandırılsın mı?
       *[other] { $n } çalıştırma sonlandırılsın mı?
    }
confirm-reset-title =
    { $count ->
        [one] { $n } oturum sıfırlansın mı?
       *[other] { $n } oturum sıfırlansın mı?
    }
confirm-reset-effect = Ajan şimdiye kadarki konuşmayı kaybeder ve baştan başlar. Bu işlem geri alınamaz.
confirm-archive-title =
    { $count ->
        [one] { $n } oturum arşivlensin mi?
       *[other] { $n } oturum arşivlensin mi?
    }
confirm-delete-title =
    { $count ->
        [one] { $n } oturum silinsin mi?
       *[other] { $n } oturum silinsin mi?
    }
confirm-delete-effect = Oturum ve ayarları kaybolur; konuşması yalnızca arşiv dosyası olarak kalır. Bu işlem geri alınamaz.
confirm-recheck = Her oturum işlemden hemen önce yeniden okunur ve değişmişse atlanır.
confirm-unproven = Kaynak burada hiçbir şeyin çalışmadığını kanıtlayamıyor; bu yüzden sağlıklı bir çalıştırma yarıda kesilebilir.
confirm-left-out =
    { $count ->
        [one] Seçili { $n } oturum dışarıda bırakıldı: bu işlem ona uygun değil veya toplu işlem sınırı doldu.
       *[other] Seçili { $n } oturum dışarıda bırakıldı: bu işlem onlara uygun değil veya toplu işlem sınırı doldu.
    }
batch-progress = { $done } / { $total }
batch-stop = Durdur

ending-done = Tamamlandı
ending-came-alive = Atlandı: bu arada bir çalıştırma başladı.
ending-replaced = Atlandı: bu arada oturumun yerini başkası aldı.
ending-gone = Atlandı: artık mevcut değil.
ending-run-ended = Atlandı: o çalıştırma zaten bitti.
ending-not-allowed = Reddedildi: bu konsolun buna izni yok.
ending-refused = Ağ geçidi reddetti.
ending-not-sent = Gönderilmedi; hiçbir şey değişmedi.
ending-unanswered = Yanıt gelmedi; işlemin gerçekleşip gerçekleşmediği belli değil. Yeniden gönderilmeyecek.

requests-title = Yanıtınızı bekleyenler
request-command = Bu komut çalıştırılsın mı?
request-directory = Dizin:
request-question = Ajanın bir sorusu var
request-time-left = Kalan süre: { $duration }
request-expired = Süresi doldu
request-own-answer = Kendi yanıtınız
request-secret = Gizli bir bilgi istediği için OpenClaw üzerinden yanıtlayın.
request-incomplete = Önce tüm soruları yanıtlayın.
