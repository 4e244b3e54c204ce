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
confirm-abort-loses = Tamamlanmamış yanıt kaybolur; ağ geçidi atabiliyorsa sıradaki mesajlar da kaybolur. Araçların o ana kadar yaptıkları geri alınmaz.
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
confirm-recheck = Her oturum işlemden hemen önce yeniden okunur ve değişmişse atlanır.
confirm-unproven = Kaynak burada hiçbir şeyin çalışmadığını kanıtlayamıyor; bu yüzden sağlıklı bir çalıştırma yarıda kesilebilir.
confirm-left-out =
    { $count ->
        [one] Seçili { $n } oturum dışarıda bırakıldı: bu işlem ona uygun değil veya toplu işlem sınırı doldu.
       *[other] Seçili { $n } oturum dışarıda bırakıldı: bu işlem onlara uygun değil veya toplu işlem sınırı doldu.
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
ending-replaced = Atlandı: bu arada oturumun yerini başkası aldı.
ending-gone = Atlandı: artık mevcut değil.
ending-run-ended = Atlandı: o çalıştırma zaten bitti.
ending-would-disable-jobs = Atlandı: zamanlanmış bir görevi durduracaktı.
ending-would-remove-worktree = Atlandı: bir git çalışma ağacını silecekti.
ending-unavailable = Ağ geçidi bu konuşmayı şu anda gösteremiyor. Bu, konuşmanın boş olduğu anlamına gelmez.
ending-not-allowed = Reddedildi: bu konsolun buna izni yok.
ending-refused = Ağ geçidi reddetti.
ending-not-sent = Gönderilmedi; hiçbir şey değişmedi.
ending-unanswered = Yanıt gelmedi; işlemin gerçekleşip gerçekleşmediği belli değil. Yeniden gönderilmeyecek.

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
