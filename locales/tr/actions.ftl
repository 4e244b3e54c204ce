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
confirm-send-effect = Ajan mesajı yanıtlar ve araçlarını kullanabilir. /reset gibi bir mesaj da metin olarak gönderilir, asla komut olarak değil.
confirm-send-label = Mesaj
confirm-abort-title =
    { $count ->
        [one] { $n } çalıştırma sonlandırılsın mı?
       *[other] { $n } çalıştırma sonlandırılsın mı?
    }
confirm-abort-loses = Tamamlanmamış yanıt kaybolur; bekleyen mesajlar da kaybolabilir. Ajanın o ana kadar yaptıkları geri alınmaz.
confirm-recover-title =
    { $count ->
        [one] { $n } oturum kurtarılsın mı?
       *[other] { $n } oturum kurtarılsın mı?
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
confirm-archive-stops = Arşivlenen oturum yeni iş almaz ve runvitals onu artık izlemez. Konuşması OpenClaw ile geri yüklenebilir.
confirm-delete-title =
    { $count ->
        [one] { $n } oturum silinsin mi?
       *[other] { $n } oturum silinsin mi?
    }
confirm-delete-effect = Oturum ve ayarları kaybolur; konuşması yalnızca arşiv dosyası olarak kalır. Bu işlem geri alınamaz.
confirm-recheck = Bu arada değişen oturumlar atlanır.
confirm-unproven = Burada hâlâ çalışan bir şey olabilir ve bu işlem onu yarıda kesebilir.
confirm-left-out =
    { $count ->
        [one] Seçili { $n } oturum dışarıda bırakıldı: bu işlem ona uygulanamıyor veya çok fazla oturum seçildi.
       *[other] Seçili { $n } oturum dışarıda bırakıldı: bu işlem onlara uygulanamıyor veya çok fazla oturum seçildi.
    }
confirm-checking = Başka nelerin etkileneceği kontrol ediliyor…
confirm-tick-to-include =
    { $count ->
        [one] { $n } oturumun görevi veya çalışma ağacı var. Aşağıda işaretlemezseniz dışarıda bırakılır.
       *[other] { $n } oturumun görevi veya çalışma ağacı var. Aşağıda işaretlemedikleriniz dışarıda bırakılır.
    }
loss-disables-jobs = Zamanlanmış görevlerini durdurur. Oturumu geri yüklemek bunları yeniden açmayabilir.
loss-removes-worktree = Oturumun git çalışma ağacını siler.
batch-progress = { $done } / { $total }
batch-stop = Durdur
total-send = { $n } gönderildi
total-abort = { $n } sonlandırıldı
total-recover = { $n } kurtarıldı
total-reset = { $n } sıfırlandı
total-archive = { $n } arşivlendi
total-delete = { $n } silindi
total-refused = { $n } reddedildi
total-unanswered = { $n } yanıtsız kaldı
total-skipped = { $n } atlandı
total-not-sent = { $n } gönderilmedi
total-list = { $first }, { $next }
ending-done = Tamamlandı
ending-came-alive = Atlandı: bu arada bir çalıştırma başladı.
ending-replaced = Atlandı: bu arada oturum sıfırlandı veya yerini başkası aldı.
ending-gone = Atlandı: artık mevcut değil.
ending-run-ended = Atlandı: o çalıştırma zaten bitti.
ending-already-running = Atlandı: görev zaten çalışıyor.
ending-not-needed = Atlandı: sorun zaten giderilmiş.
ending-unsuitable = Atlandı: bu arada görev değişti.
ending-did-not-start = Ağ geçidi bunu başlatmadı.
ending-not-resumed = Oturum kurtarıldı, ancak işi yeniden başlamadı.
ending-would-disable-jobs = Atlandı: zamanlanmış bir görevi durduracaktı.
ending-would-remove-worktree = Atlandı: bir git çalışma ağacını silecekti.
ending-unavailable = Ağ geçidi bu mesajları şu anda gösteremiyor.
ending-not-allowed = Reddedildi: bu konsolun buna izni yok.
ending-refused = Ağ geçidi reddetti.
ending-not-sent = Gönderilmedi; hiçbir şey değişmedi.
ending-unanswered = Ağ geçidi yanıt vermedi. Yeniden denemeden önce işlemin gerçekleşip gerçekleşmediğini kontrol edin.
requests-title = Yanıtınızı bekleyenler
request-command = Bu komut çalıştırılsın mı?
request-directory = Dizin:
request-host = Çalışacağı yer:
request-node = Çalışacağı düğüm:
request-approval = Bu onaylansın mı?
request-question = Ajanın bir sorusu var
request-time-left = Kalan süre: { $duration }
request-expired = Süresi doldu
request-own-answer = Kendi yanıtınız
request-secret = Gizli bir bilgi istediği için OpenClaw üzerinden yanıtlayın.
request-incomplete = Önce tüm soruları yanıtlayın.
