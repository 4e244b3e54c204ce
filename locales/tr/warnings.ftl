warning-unreadable-rows =
    { $count ->
        [one] { $n } satır okunamadı ve dışarıda bırakıldı.
       *[other] { $n } satır okunamadı ve dışarıda bırakıldı.
    }
warning-missing-rows-of = { $total } oturumdan yalnızca { $listed } tanesi okundu. Bayat oturumlar genellikle eski olduğundan büyük olasılıkla okunmayanlar arasındadır.
warning-missing-rows = Kaynakta okunandan daha fazla oturum var. Bayat oturumlar genellikle eski olduğundan büyük olasılıkla okunmayanlar arasındadır.
warning-unreadable-records = Görevler, teslimatlar veya onaylar okunamadığı için bunlarla ilgili sorunlar gözden kaçabilir.
warning-unreadable-store = Bir ajanın oturumları okunamadı ve dışarıda bırakıldı.
warning-agents-unchecked = Ağ geçidi ajanlarını listelemediği için bir ajanın oturumları eksik olabilir.
warning-filtered-for-user = Ağ geçidi yalnızca tek bir kullanıcının görebileceği oturumları listeliyor. Tümünü görmek için ortak token’ı veya parolasıyla bağlanın.
warning-only-recent = Bu listede eski oturumlar yok; Bayat olanlar ise genellikle onların arasındadır. Listeyi --active olmadan yeniden kaydedin.
warning-unimported-store = Bu dosyada ajanın veritabanında bulunmayan oturumlar var ve bunlar dışarıda bırakıldı. İçe aktarmak için openclaw doctor komutunu çalıştırın.
warning-duplicate-keys =
    { $count ->
        [one] { $n } anahtar her dosyada farklı bir oturuma karşılık geliyor ve yalnızca daha yeni olan gösteriliyor. Dosyaları tek tek açın.
       *[other] { $n } anahtar her dosyada farklı bir oturuma karşılık geliyor ve yalnızca daha yeni olanlar gösteriliyor. Dosyaları tek tek açın.
    }
warning-newer-schema = Bu veritabanı, runvitals programının tanıdığından daha yeni bir OpenClaw sürümüne ait; oturumları yanlış okunabilir. runvitals programını güncelleyin.
warning-time-moved = Bu durumlar seçilen bir zamana göre hesaplandı. Gerçekte ne olduğunu göstermezler.
warning-not-yet-heard =
    { $count ->
        [one] { $n } oturum Bayat olabilir. runvitals kontrol ederken Çalışıyor olarak görünür.
       *[other] { $n } oturum Bayat olabilir. runvitals kontrol ederken Çalışıyor olarak görünürler.
    }
warning-was-down = Bu kayıt alınırken kaynak çalışmıyordu veya hâlâ yükleniyordu; satırlar eksik veya eski olabilir.
warning-no-statuses = Bu satırlarda durum bilgisi olmadığı için hiçbir şey kontrol edilemiyor. Bunun yerine sessions.list sonucunu kaydedin.
warning-no-events = Ağ geçidi değişiklikleri göndermediği için bu sayfa geriden geliyor.
warning-no-audit = Denetim günlüğü okunamadığı veya henüz güncellenmediği için Sonuçsuz bir çalıştırma Başarısız görünebilir.
blind-spot-past-blocked = Bu ağ geçidinin denetim günlüğü yok; bu yüzden sonuçsuz bir çalıştırma, sohbet kanalından geldiyse veya runvitals bağlanmadan önce bittiyse Başarısız görünür.
blind-spot-approvals = Bekleyen onaylar ve sorular yönetici erişimi olmadan görülemez; yanıt bekleyenler olabilir.
blind-spot-live-runs = Dosyalar hangi çalıştırmaların etkin olduğunu göstermez; uzun süren sağlıklı bir çalıştırma Bayat görünebilir.
blind-spot-blocked = Başvurulacak bir denetim günlüğü olmadığından sonuçsuz bir çalıştırma Başarısız görünebilir.
