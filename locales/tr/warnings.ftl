warning-unreadable-rows =
    { $count ->
        [one] { $n } satır okunamadı ve dışarıda bırakıldı.
       *[other] { $n } satır okunamadı ve dışarıda bırakıldı.
    }
warning-missing-rows-of = { $total } oturumdan yalnızca { $listed } tanesi okundu. Sahipsiz oturumlar eski olduğundan büyük olasılıkla okunmayanlar arasındadır.
warning-missing-rows = Kaynakta okunandan daha fazla oturum var. Sahipsiz oturumlar eski olduğundan büyük olasılıkla okunmayanlar arasındadır.
warning-unreadable-store = Bir ajanın oturumları okunamadı ve dışarıda bırakıldı.
warning-was-down = Bu kayıt alınırken kaynak çalışmıyordu veya hâlâ yükleniyordu; satırlar eksik veya eski olabilir.
warning-no-statuses = Bu satırlarda durum bilgisi olmadığından değerlendirme yapılamıyor. Bunun yerine sessions.list sonucunu kaydedin.
warning-no-events = Ağ geçidi değişiklikleri göndermediği için bu sayfa geriden geliyor.
warning-no-audit = Denetim günlüğü okunamadığı veya henüz güncellenmediği için Sonuçsuz bir çalıştırma Başarısız görünebilir.
blind-spot-past-blocked = Bu ağ geçidinin denetim günlüğü yok; bu yüzden sonuçsuz bir çalıştırma, sohbet kanalından geldiyse veya runvitals bağlanmadan önce bittiyse Başarısız görünür.
blind-spot-approvals = Bekleyen onaylar ve sorular yönetici erişimi olmadan görülemez; yanıt bekleyenler olabilir.
blind-spot-live-runs = Dosyalar hangi çalıştırmaların etkin olduğunu göstermez; uzun süren sağlıklı bir çalıştırma Bayat görünebilir.
blind-spot-blocked = Başvurulacak bir denetim günlüğü olmadığından sonuçsuz bir çalıştırma Başarısız görünebilir.
