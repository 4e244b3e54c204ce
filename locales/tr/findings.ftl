### Turkish. Model-translated, and not reviewed by a native speaker.
### finding = bulgu, job = görev, channel = kanal, provider = sağlayıcı, mute = gizlemek, turn = tur.

outlook-findings =
    { $count ->
        [one] İlgilenmeniz gereken { $n } konu var
       *[other] İlgilenmeniz gereken { $n } konu var
    }
findings-muted =
    { $count ->
        [one] { $n } bulgu yapılandırma tarafından gizlendi.
       *[other] { $n } bulgu yapılandırma tarafından gizlendi.
    }
finding-affects = Etkilenenler: { $list }
finding-sessions =
    { $count ->
        [one] { $n } oturum
       *[other] { $n } oturum
    }
finding-jobs =
    { $count ->
        [one] { $n } görev
       *[other] { $n } görev
    }
finding-since = { $ago } başladı
checks-done = Kontrol edilenler: { $list }.
checks-failed = Tam olarak kontrol edilemeyenler: { $list }.
checks-not-offered = Bu kaynağın göstermedikleri: { $list }.
check-name-sessions = oturumlar
check-name-jobs = görevler
check-name-channels = kanallar
check-name-deliveries = teslimatlar
check-name-agents = ajanlar
check-name-approvals = onaylar
list-separator = { ", " }
kind-refusing = Reddediyor
kind-looping = Döngüde
kind-overrun = Çok uzun
kind-undelivered = İletilmedi
kind-job-failing = Görev başarısız
kind-job-stuck = Görev takıldı
kind-job-overdue = Görev gecikti
kind-job-disabled = Görev kapatıldı
kind-channel-down = Kanal kopuk
kind-provider-failing = Sağlayıcı hatası
kind-agent-degraded = Ajan hizmet dışı
finding-title-stale = { $name } çalışıyor olarak işaretli, ancak hiçbir şey çalışmıyor
finding-title-blocked = { $name } kullanılabilir bir yanıt vermedi
finding-title-failed = { $name } başarısız oldu
finding-title-refusing = { $name } her mesajı reddediyor
finding-title-waiting = { $name } yanıtınızı bekliyor
finding-title-request = Bir istek yanıtınızı bekliyor
finding-title-unverified = { $name } durmuş olabilir
finding-title-silent = { $name } ilerleme kaydetmiyor
finding-title-looping = { $name } döngüye takıldı
finding-title-overrun = { $name } çok uzun süredir çalışıyor
finding-title-queued = { $name } oturumunda işleme alınmayan bir mesaj var
finding-title-undelivered = { $name } oturumunun bir yanıtı iletilmedi
finding-title-lost-replies =
    { $count ->
        [one] { $n } yanıt iletilmedi
       *[other] { $n } yanıt iletilmedi
    }
finding-title-job-failing = { $name } görevi başarısız oluyor
finding-title-job-stuck = { $name } görevi takıldı
finding-title-job-overdue = { $name } görevi başlamadı
finding-title-job-disabled = Ağ geçidi { $name } görevini kapattı
finding-title-channel-down = { $name } kanalının bağlantısı kopuk
finding-title-provider-auth = { $name }, API anahtarını reddetti
finding-title-provider-billing = { $name } bir ödeme sorunu bildiriyor
finding-title-provider-rate-limit = { $name } kotası doldu
finding-title-agent-degraded = { $name } ajanı hizmet dışı
cause-auth = Sağlayıcı anahtarı reddetti.
cause-billing = Sağlayıcı bir ödeme sorunu bildirdi.
cause-rate-limit = Sağlayıcının kotasına veya hız sınırına ulaşıldı.
cause-context-overflow = Konuşma artık modelin bağlamına sığmıyor.
cause-timeout = Süresi doldu.
cause-restart = Ağ geçidi yeniden başlatıldığı için yarıda kesildi.
cause-provider-error = Sağlayıcı hata döndürdü.
why-empty-answer = Son çalıştırması boş bir yanıt verdi.
why-tombstoned = Ağ geçidi, yeniden başlatmadan sonra oturumu kurtaramadı ve denemekten vazgeçti.
why-provider-review = Sağlayıcı, oturumu inceleme için beklemeye aldı.
why-request = Bir onay isteği veya soru yanıt bekliyor. Hangi oturuma ait olduğu bilinmiyor.
why-silent-model = Çalıştırması { $limit } veya daha uzun süredir modeli bekliyor.
why-silent-tool = Çalıştırması { $limit } veya daha uzun süredir { $tool } aracında bekliyor.
why-looping =
    { $count ->
        [one] Çalıştırması aynı { $tool } çağrısını art arda { $n } kez yaptı.
       *[other] Çalıştırması aynı { $tool } çağrısını art arda { $n } kez yaptı.
    }
why-overrun = Şu anki çalıştırması { $limit } sınırını aştı.
why-reply-owed = Ajan yanıt verdi, ancak yanıt sohbete ulaşmadı.
why-reply-lost = Ajan yanıt verdi, ancak ağ geçidi yanıtı göndermekten vazgeçti.
why-lost-replies = Ağ geçidi göndermekten vazgeçti ve bunun hangi oturumlarda olduğunu belirtmiyor.
why-job-failing =
    { $count ->
        [one] Son çalıştırması başarısız oldu.
       *[other] Son { $n } çalıştırması başarısız oldu.
    }
why-job-undelivered = Çalıştı, ancak sonucu iletilemedi.
why-job-stuck = { $limit } veya daha uzun süredir çalışıyor olarak işaretli, ancak etkin çalıştırma yok.
why-job-overdue = Başlama zamanı geçeli en az { $limit } oldu.
why-job-disabled = Siz etkinleştirene kadar bir daha çalışmayacak.
why-channel-ended = Ağ geçidi artık kanala bağlanmayı denemiyor; bu yüzden mesaj alınamıyor ve gönderilemiyor.
why-channel-down = { $limit } veya daha uzun süredir bağlı değil; bu yüzden mesaj alınamıyor ve gönderilemiyor.
why-provider-failing = O zamandan beri bu sağlayıcıda hiçbir çalıştırma başarılı olmadı.
why-agent-degraded = Ağ geçidi bu ajan olmadan çalışıyor ve ajanın oturumları kontrol edilemiyor.
flag-unverified-proven = Ağ geçidinin kayıtlarına göre bu oturum için hiçbir şey çalışmıyor.
reason-job-ok = { $name } görevinin son çalıştırması başarılı oldu.
reason-job-error = { $name } görevinin son çalıştırması başarısız oldu.
reason-job-skipped = { $name } görevinin son çalıştırması atlandı.
reason-job-running = { $name } görevi çalışıyor olarak işaretli.
reason-job-new = { $name } görevi henüz bir çalıştırmayı tamamlamadı.
next-auth = OpenClaw içinde sağlayıcının anahtarını değiştirin veya sağlayıcıya yeniden giriş yapın. Ardından başarısız olanları yeniden deneyin.
next-billing = Sağlayıcıda bakiye yükleyin veya ödeme sorununu giderin. Ardından başarısız olanları yeniden deneyin.
next-rate-limit = Kotanın yenilenmesini bekleyin, kotayı artırın veya yedek bir model ayarlayın. Ardından başarısız olanları yeniden deneyin.
next-context-overflow = Konuşmayı kısaltmak için /compact gönderin veya oturumu sıfırlayın. Ardından isteği yeniden gönderin.
next-timeout = Sağlayıcı yanıt veriyor mu, kontrol edin. İş daha uzun sürüyorsa zaman aşımı süresini artırın. Ardından yeniden deneyin.
next-restart = Nereye kadar ilerlediğini kontrol edip yeniden başlatın. Kendiliğinden devam etmeyecek.
next-provider-error = Modelin adını, ayarlarını ve sağlayıcının durumunu kontrol edin. Ardından yeniden deneyin.
next-unknown = Hatayı ağ geçidinin günlüğünde arayın, düzeltin ve yeniden deneyin.
next-tombstoned = Oturumu OpenClaw üzerinden kurtarın veya konuşmayı baştan başlatmak için sıfırlayın.
next-provider-review = İncelemeyi okumak için oturumu OpenClaw içinde açın. Oradan devam edin veya yeni bir oturum başlatın.
next-silent-model = Sağlayıcı yanıt veriyor mu, kontrol edin. Vermiyorsa çalıştırmayı sonlandırıp isteği yeniden gönderin.
next-request = İsteği, gönderildiği sohbette veya uygulamada yanıtlayın.
next-looping = Her çağrı token harcadığı için çalıştırmayı sonlandırın. Ardından beklediği bilgiyi ajana verin.
next-overrun = Son mesajlarını okuyun. İlerleme yoksa çalıştırmayı sonlandırın.
next-undelivered = Kanalı kontrol edin. Ardından yanıtı oturumda okuyup kendiniz iletin.
next-lost-replies = Kanalları kontrol edin. Yanıtların hangi oturumlara ait olduğunu görmek için runvitals programını ağ geçidinin makinesinde çalıştırın.
next-job-undelivered = Görevin kanalını ve alıcısını kontrol edin. Ardından görevi yeniden çalıştırın.
next-job-stuck = Ağ geçidini yeniden başlatın. O zamana kadar görev çalışmayacak.
next-job-overdue = Ağ geçidinin çalıştığını ve başka bir görevin zamanlayıcıyı bekletmediğini kontrol edin.
next-job-disabled = Başarısız olmasına yol açan hatayı düzeltin, ardından görevi yeniden etkinleştirin.
next-channel-down = Kanalın token’ını veya giriş bilgilerini ve ağ bağlantısını kontrol edin. Ardından kanalı yeniden başlatın.
next-agent-degraded = Ağ geçidini durdurun, ajanın veritabanını onarın ve ağ geçidini yeniden başlatın.
