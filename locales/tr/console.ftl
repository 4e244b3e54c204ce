not-running = runvitals durdu. Tekrar denemek için sayfayı yenileyin.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = Kapat
cancel = Vazgeç
tabs-label = Görünümler
tab-overview = Genel bakış
tab-sessions = Oturumlar
tab-jobs = Görevler
tab-storage = Depolama
link-connecting = Bağlanıyor
link-loading = Yükleniyor
link-live = Canlı
link-old = Güncellenmiyor
link-down = Bağlantı kesildi
link-on-disk = Diskte
link-saved = Kayıtlı dosya
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = { $ago } güncellendi
source-sign-out = Çıkış yap
notice-demo-title = Demo: bu oturumlar gerçek değil
notice-demo = Kendi oturumlarınız için runvitals programını OpenClaw kurulu olan yerde çalıştırın veya ona ağ geçidinizin adresini verin:
notice-saved = Bu liste { $ago } kaydedildi ve o anki durumu gösteriyor.
notice-saved-undated = Bu dosyada tarih olmadığı için durumlar şu ana göre hesaplanıyor. Dosya eskiyse o sırada sağlıklı olan bir çalıştırma Bayat görünebilir.
notice-fallback = Ağ geçidi çalışmadığı için bu oturumlar onun durum dizininden okundu: { $name }.
notice-frozen = Bu bilgiler güncel değil. Son güncelleme: { $ago }.
notice-retry = { $duration } sonra yeniden denenecek.
notice-retrying = Şimdi yeniden deneniyor.
opening-code-used = Tarayıcıyı açan tek kullanımlık bağlantı zaten kullanılmış. Kullanan siz değilseniz bu makinedeki başka birinin erişimi olabilir. “runvitals access revoke owner” komutunu çalıştırın, ardından runvitals programını --no-open ile yeniden başlatın.
copy = Kopyala
copied = Kopyalandı
outlook-set-aside =
    { $count ->
        [one] { $n } bulgu görüldü olarak işaretlendi veya ertelendi
       *[other] { $n } bulgu görüldü olarak işaretlendi veya ertelendi
    }
outlook-all-clear = Her şey yolunda
outlook-nothing-found-then = Bu dosyada ilgilenmeniz gereken bir şey yok
outlook-cannot-tell = Her şeyin yolunda olup olmadığı belirsiz
outlook-loading = Oturumlar okunuyor…
coverage-whole =
    { $count ->
        [one] { $n } oturum kontrol edildi.
       *[other] { $n } oturumun tümü kontrol edildi.
    }
coverage-partial =
    { $count ->
        [one] { $n } oturum kontrol edildi. Başkaları da olabilir.
       *[other] { $n } oturum kontrol edildi. Başkaları da olabilir.
    }
coverage-unknown =
    { $count ->
        [one] { $n } oturumun durumunu runvitals tanımıyor.
       *[other] { $n } oturumun durumunu runvitals tanımıyor.
    }
coverage-empty = Oturum yok.
findings-label = Bulgular
findings-show = Bulguları göster
finding-open = Oturumu aç
finding-copy = Komutu kopyala
finding-similar =
    { $count ->
        [one] { $n } oturumda bu sorun var
       *[other] { $n } oturumda bu sorun var
    }
finding-follow =
    { $count ->
        [one] { $n } bulgu bundan kaynaklanıyor
       *[other] { $n } bulgu bundan kaynaklanıyor
    }
finding-link-ended = Bu bağlantının gösterdiği sorun sona erdi.
finding-link-unlisted = Bu bağlantının gösterdiği sorun listede yok, ancak runvitals sorunun sona erip ermediğini bilemiyor.
show-more = Daha fazla göster ({ $n })
running-title = Şu anda çalışanlar
running-tool = { $tool } kullanıyor
jobs-none = Zamanlanmış görev yok.
jobs-unknown = Görevler bu kaynaktan okunamadı.
job-name = Görev
job-last-run = Son çalıştırma
job-next-run = Sonraki çalıştırma
job-outcome-ok = Başarılı
job-outcome-error = Başarısız
job-outcome-skipped = Atlandı
job-outcome-none = Henüz yok
job-due-in = { $duration } sonra
job-was-due = { $ago } başlamalıydı
job-off = Kapalı
job-unscheduled = Zamanlanmadı
empty-hint = Bir ajan çalışır çalışmaz oturumlar burada görünür.
chart-title = Son { $span } içinde her oturumun son çalıştırması
chart-bar = Başlangıç: { $time }. Tamamlandı: { $done }. Tamamlanmadı: { $unfinished }. Sonuçsuz: { $blocked }.
chart-unfinished = Tamamlanmadı
settings = Ayarlar
settings-language = Dil
settings-language-auto = Tarayıcıyla aynı
settings-language-failed = Bu dil yüklenemediği için konsol İngilizce gösteriliyor.
settings-theme = Tema
settings-theme-auto = Sistemle aynı
settings-theme-light = Açık
settings-theme-dark = Koyu
settings-utc = Saatleri UTC olarak göster
settings-notify = Yeni bulguları bildir
settings-notify-denied = Tarayıcı bu sayfanın bildirimlerine izin vermiyor.
notification-title = { $status }: { $name }
keys-title = Klavye kısayolları
keys-search = Ara
keys-move = Sonraki veya önceki satır
keys-ends = İlk veya son satır
keys-open = Ayrıntıları aç veya grubu genişlet
keys-check = Satırı seç
keys-close = Ayrıntıları kapat veya seçimi temizle
keys-help = Bu listeyi göster
connect-title = OpenClaw ağ geçidinize bağlanın
connect-intro = Bu sayfa doğrudan ağ geçidiyle iletişim kurar. İşlemlere izin vermediğiniz sürece yalnızca okuma izni ister.
connect-url = Ağ geçidi adresi
connect-secret = Token veya parola
connect-secret-help = Yalnızca bu ağ geçidine gönderilir ve saklanmaz. Bu tarayıcı en fazla salt okunur bir cihaz token’ı tutar.
connect-grace = Tolerans (saniye)
connect-grace-help = Çalışan bir oturumun Bayat sayılmadan önce etkin çalıştırma olmadan kalabileceği süre.
connect-actions = İşlemlere izin ver
connect-actions-help = Onay isteklerini görmek ve oturumlarda işlem yapmak için yönetici erişimi ister. Sayfayı yenileyene kadar geçerlidir.
connect-submit = Bağlan
connect-url-malformed = Bu bir ağ geçidi adresi değil. Adres şuna benzemeli: ws://127.0.0.1:18789.
connect-url-has-credentials = Kullanıcı adını ve parolayı adresten çıkarın; token’ı veya parolayı aşağıya girin.
connect-url-exposed = Bu adresle token veya parola internet üzerinden şifrelenmeden gönderilir. wss:// veya ağ geçidinin özel ağ adresini kullanın.
