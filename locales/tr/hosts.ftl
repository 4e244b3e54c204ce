facet-starting = Başlatılıyor
reason-wake-grace = Konteyneri yeni başladı ve yarım kalan mesajı henüz almadı.
reason-claim-live = Konteyneri bir mesaj üzerinde çalışıyor.
reason-claim-stuck = Konteyneri { $ago } bir mesaj aldı; o zamandan beri yaşam belirtisi göstermiyor.
reason-silent-too-long = Konteyneri { $limit } veya daha uzun süredir yaşam belirtisi göstermiyor.
reason-claim-orphaned = Bir mesaj işleniyor olarak işaretli, ancak çalıştığı bilinen bir konteyner yok.
reason-in-tool = Konteyneri, { $ago } başlayan bir araç çağrısını yürütüyor.
reason-tool-overdue = Bir araç çağrısı { $ago } başladı ve süre sınırını ({ $limit }) aştı.
reason-later-turn = Konteyneri { $ago } bir mesaj aldı ve üzerinde çalışıyor gibi görünüyor.
reason-turn-hung = Konteyneri { $ago } bir mesaj aldı; model o zamandan beri yanıt vermedi.
reason-turn-lost = Konteyneri bir turun ortasında durdu; bu yüzden o mesaj muhtemelen kayboldu.
reason-retry-pending = Bir mesaj yeniden denenmeyi bekliyor.
reason-turn-error = Son turu yanıt yerine hatayla bitti.
reason-delivery-failed = Ana süreç bir yanıtı sohbete göndermekten vazgeçti.
reason-reply-unsent = Bir yanıt yazıldı, ancak ana süreç onu göndermedi.
reason-task-ended = Yinelenen bir görev başarısız oldu ve sonraki çalıştırması yok.
reason-message-failed = En yeni mesajı başarısız oldu.
reason-stopped-unanswered = Konteyneri { $ago } bir mesaj aldı ve hiçbir şey göndermeden durdu.
flag-unverified-turn = Yarıda kesilmiş de olabilir, söyleyecek bir şeyi olmamış da olabilir.
reason-due = Bir mesaj işleme alınmayı bekliyor.
reason-retries-exhausted = En yeni mesajı tüm yeniden denemelerde başarısız oldu.
reason-nothing-due = Zamanı gelen mesaj yok.
reason-closed = Oturum kapalı.
reason-unreadable = Veritabanları okunamadı.
nanoclaw-host-stopped = NanoClaw ana süreci çalışmıyor.
nanoclaw-loop =
    { $count ->
        [one] Yeniden başlatma döngüsünde: konteyneri aynı mesajda { $n } kez durdu.
       *[other] Yeniden başlatma döngüsünde: konteyneri aynı mesajda { $n } kez durdu.
    }
forecast-stop-in = Yaşam belirtisi gelmezse ana süreç yaklaşık { $duration } sonra konteyneri durduracak.
forecast-stop-now = Ana sürecin bir dakika içinde konteyneri durdurması bekleniyor.
forecast-wake = Ana sürecin bir dakika içinde bir konteyner başlatması bekleniyor.
forecast-stop-overdue = Ana sürecin konteyneri { $ago } durdurması gerekiyordu, ancak durdurmadı. NanoClaw çalışıyor mu, kontrol edin.
forecast-wake-overdue = Ana sürecin { $ago } bir konteyner başlatması gerekiyordu, ancak çalışan konteyner yok. Ya ana süreç çalışmıyor ya da konteynerleri başlatılamıyor.
forecast-retry-next = Sıradaki yeniden deneme: { $retry } / { $most }.
forecast-retry-in = Yeniden deneme ({ $retry } / { $most }) yaklaşık { $duration } sonra yapılacak.
forecast-give-up = Yeniden deneme hakkı kalmadığı için mesaj başarısız olacak.
advice-nanoclaw-stale = Ana sürecin mesajı kendiliğinden yeniden denemesi beklenir. Birkaç dakika içinde bir şey değişmezse NanoClaw çalışıyor mu, kontrol edin.
advice-nanoclaw-blocked = Nedeni logs/nanoclaw.error.log dosyasında arayın, ardından mesajı yeniden gönderin. Kendiliğinden yeniden denenmeyecek.
advice-nanoclaw-queued = Bir mesaj çok uzun süredir bekliyor. NanoClaw çalışıyor ve konteyner başlatabiliyor mu, kontrol edin.
advice-nanoclaw-host = NanoClaw programını başlatın. O zamana kadar hiçbir mesaj alınmaz, yeniden denenmez veya gönderilmez.
advice-nanoclaw-hung = Konteynerini durdurun, ardından mesajı yeniden gönderin. Mesaj kendiliğinden yeniden denenmeyecek; bu arada gönderilen mesajlar da kaybolur.
advice-nanoclaw-turn-lost = Kendiliğinden yeniden denenmeyeceği için mesajı yeniden gönderin. Konteynerin neden durduğunu görmek için logs/nanoclaw.error.log dosyasına bakın.
advice-nanoclaw-turn-error = Sohbetteki hatayı okuyup nedenini (örneğin sağlayıcının anahtarını) düzeltin. Ardından mesajı yeniden gönderin.
advice-nanoclaw-delivery-failed = Kanalın yanıtı neden reddettiğini görmek için logs/nanoclaw.error.log dosyasına bakın. Yanıt yeniden gönderilmeyeceği için ardından onu tekrar isteyin.
advice-nanoclaw-unsent = NanoClaw çalışıyor mu, kontrol edin; çalışıyorsa yeniden başlatın. Çalışmaya başlayınca bekleyen yanıtları gönderir.
advice-nanoclaw-task-ended = Nedeni logs/nanoclaw.error.log dosyasında arayın, ardından ajandan görevi yeniden zamanlamasını isteyin.
advice-nanoclaw-silent = Sağlayıcı yanıt veriyor mu, kontrol edin. Vermiyorsa konteyneri durdurun; ana süreç mesajı yeniden dener.
advice-nanoclaw-unverified = Sohbete bakın. Son mesaj yanıt gerektiriyorsa onu yeniden gönderin.
advice-nanoclaw-question = Süresi dolmadan soruyu sohbette yanıtlayın.
advice-nanoclaw-approval = İsteği, NanoClaw tarafından gönderildiği sohbette onaylayın veya reddedin.
advice-nanoclaw-loop = Konteynerin neden sürekli durduğunu görmek için logs/nanoclaw.error.log dosyasına bakın.
nanoclaw-container = Konteyner
nanoclaw-container-running = Çalışıyor
nanoclaw-container-stopped = Durdu
nanoclaw-claim = Mesaj üstlenildi
nanoclaw-turn = Tur veya araç çağrısı başladı
nanoclaw-heartbeat = Son yaşam belirtisi
nanoclaw-heartbeat-none = Yok
nanoclaw-tool = Kullanılan araç
nanoclaw-retries = Yeniden denemeler
nanoclaw-retries-used = { $retry } / { $most }
nanoclaw-verdict = Ana sürecin değerlendirmesi
nanoclaw-verdict-ok = Sağlıklı
nanoclaw-verdict-claim-stuck = Üstlendiği mesajda takıldı
nanoclaw-verdict-silent-too-long = Çok uzun süredir sessiz
warning-unreadable-sessions =
    { $count ->
        [one] { $n } oturumun veritabanları meşgul, eksik veya bozuk.
       *[other] { $n } oturumun veritabanları meşgul, eksik veya bozuk.
    }
blind-spot-host = Bu NanoClaw sürümü, ana sürecinin çalışıp çalışmadığını kaydetmiyor.
column-source = Kaynak
source-about = { $name }: { $text }
source-secret-fix = --config ile verilen dosyada bu kaynağın token’ını veya parolasını ayarlayıp runvitals programını yeniden başlatın.
source-certificate-fix = Sertifika kendinden imzalıysa --config ile verilen dosyada bu kaynağın tlsFingerprint değerini ayarlayın. Ağ geçidinin makinesinde şu komut bu değeri yazdırır:
