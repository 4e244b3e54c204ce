unreachable-title = Ağ geçidine ulaşılamıyor
unreachable-fix =
    { $place ->
        [page] Adresi ve ağ geçidinin çalıştığını kontrol edin. HTTPS sitelerinde tarayıcının yerel ağınıza erişim izni de olmalıdır. Ağ geçidinin makinesinde şunu çalıştırın:
       *[server] Adresi ve ağ geçidinin çalıştığını kontrol edin. Ağ geçidinin makinesinde şunu çalıştırın:
    }
untrusted-certificate-title = Ağ geçidinin sertifikasına güvenilmiyor
untrusted-certificate-fix = Sertifika kendinden imzalıysa runvitals programını --tls-fingerprint ve sertifikanın SHA-256 değeriyle başlatın. Ağ geçidinin makinesinde şu komut bu değeri yazdırır:
not-a-gateway-title = Bu adres bir OpenClaw ağ geçidi değil
not-a-gateway-fix = Bir yanıt geldi, ancak OpenClaw el sıkışması değildi. Bağlantı noktasını ve varsa proxy’nin WebSocket trafiğini ilettiğini kontrol edin.
connection-lost-title = Ağ geçidiyle bağlantı kesildi
connection-lost-fix = Yeniden başlıyor olabilir. Bağlantı geri gelmezse ağ geçidinin makinesinde şunu çalıştırın:
unresponsive-title = Ağ geçidi artık yanıt vermiyor
unresponsive-fix = Aşırı yüklenmiş veya bu bilgisayar uyku moduna geçmiş olabilir. Bağlantı geri gelmezse ağ geçidinin makinesinde şunu çalıştırın:
starting-title = Ağ geçidi hâlâ başlatılıyor
gateway-busy-title = Ağ geçidi şu anda bağlantı kabul etmiyor
starting-fix = Beklemeniz yeterli.
token-missing-title = Ağ geçidi token istiyor
token-rejected-title = Ağ geçidi token’ı reddetti
give-token-fix =
    { $place ->
        [page] Ağ geçidinin openclaw.json dosyasındaki gateway.auth.token değerini girin.
       *[server] Token, ağ geçidinin openclaw.json dosyasındaki gateway.auth.token değeridir. Bu makinenin openclaw.json dosyasında bu ağ geçidi için bir token varsa orada düzeltin. Yoksa OPENCLAW_GATEWAY_TOKEN değişkenini ayarlayıp runvitals programını yeniden başlatın.
    }
password-missing-title = Ağ geçidi parola istiyor
password-rejected-title = Ağ geçidi parolayı reddetti
give-password-fix =
    { $place ->
        [page] Ağ geçidinin openclaw.json dosyasındaki gateway.auth.password değerini girin.
       *[server] Parola, ağ geçidinin openclaw.json dosyasındaki gateway.auth.password değeridir. Bu makinenin openclaw.json dosyasında bu ağ geçidi için bir parola varsa orada düzeltin. Yoksa OPENCLAW_GATEWAY_PASSWORD değişkenini ayarlayıp runvitals programını yeniden başlatın.
    }
device-token-rejected-title = Ağ geçidi bu cihazın token’ını artık kabul etmiyor
device-token-rejected-fix =
    { $place ->
        [page] Token iptal edilmiş veya değiştirilmiş. Yeniden giriş yapmak için ağ geçidinin token’ını veya parolasını girin.
       *[server] Token iptal edilmiş veya değiştirilmiş. OPENCLAW_GATEWAY_TOKEN veya OPENCLAW_GATEWAY_PASSWORD değişkenini ayarlayıp runvitals programını yeniden başlatın.
    }
scope-mismatch-title = Bu cihazın token’ı runvitals programının istediği izinleri vermiyor
scope-mismatch-fix = Token’ın kendisi geçerli. Ağ geçidinin token’ı veya parolasıyla bir kez bağlanın ve burada bir istek görünürse onaylayın:
secret-not-configured-title = Ağ geçidinin kendi token’ı veya parolası yok
secret-not-configured-fix = Biri ayarlanana kadar kimse giriş yapamaz. Ağ geçidinin openclaw.json dosyasında gateway.auth.mode değerine uygun olarak gateway.auth.token veya gateway.auth.password ayarlayın ve ağ geçidini yeniden başlatın.
unauthorized-title = Ağ geçidi bu bağlantıya yetki vermedi
unauthorized-fix = Sorun token’da olmayabilir. Arada proxy varsa gateway.trustedProxies ayarını ve proxy kullanıcısına izin verildiğini kontrol edin. Nedeni ağ geçidinin günlüğünde yazar:
verified-user-required-title = Ağ geçidinin kimin bağlandığını bilmesi gerekiyor
verified-user-required-fix = Rolleri kişilere verdiği için cihaz token’ı yeterli değil. Güvendiği proxy veya Tailscale üzerinden bağlanın ya da ağ geçidinin token’ını veya parolasını kullanın.
identity-header-required-title = Proxy, kimin bağlandığını ağ geçidine bildirmedi
identity-header-required-fix = Ağ geçidinin kendi adresini değil, proxy’nin adresini kullanın ve proxy’nin WebSocket isteklerine kimlik üstbilgilerini eklediğini kontrol edin. Token bunların yerini tutmaz.
tailscale-rejected-title = Ağ geçidi Tailscale kimliğinizi doğrulayamadı
tailscale-rejected-fix = Bir kişinin giriş yaptığı bir cihazdan ağ geçidinin Tailscale Serve adresini kullanın ya da ağ geçidinin token’ını veya parolasını kullanın. İki makinede de şunu kontrol edin:
signature-rejected-title = Ağ geçidi bu cihazın imzasını reddetti
signature-rejected-fix = Sorun token’da değil. Devam ederse ağ geçidinin saatinin düzgün işlediğini ve hiçbir proxy’nin WebSocket mesajlarını değiştirmediğini kontrol edip runvitals programını güncelleyin. Ayrıntılar ağ geçidinin günlüğünde:
proxy-refused-title = Bağlantı, ağ geçidiyle el sıkışmadan önce geri çevrildi
proxy-refused-fix = Ağ geçidinin önündeki bir proxy muhtemelen giriş yapılmasını istiyor. Bu makinenin openclaw.json dosyasında gateway.remote.url değerini bu adrese, gateway.remote.edgeAuth değerini de proxy’nin üstbilgilerine ayarlayın.
rate-limited-title = Ağ geçidi çok sayıda başarısız deneme nedeniyle girişleri reddediyor
rate-limited-fix = Token’ı veya parolayı kontrol edin ve kilidin kalkması için birkaç dakika bekleyin.
pairing-required-title = Bu cihazın eşleştirilmesi gerekiyor
pairing-required-fix = Cihazı ağ geçidinin makinesinde onaylayın. Ardından runvitals kendiliğinden bağlanır.
origin-refused-title = Ağ geçidi bu sayfanın origin değerine izin vermiyor
origin-refused-fix = Ağ geçidinin openclaw.json dosyasındaki gateway.controlUi.allowedOrigins listesine, mevcut değerleri koruyarak { $origin } ekleyin ve ağ geçidini yeniden başlatın:
missing-scope-title = Bu cihazın oturumları okuma izni yok
missing-scope-fix = Ağ geçidi cihazı operator.read kapsamı olmadan kabul etti. runvitals adlı cihazı bulup kaldırın ve baştan eşleştirmek için yeniden bağlanın:
protocol-mismatch-title = Ağ geçidi başka bir protokol sürümü kullanıyor
protocol-mismatch-fix = Ağ geçidi protokolün { $theirs } sürümünü bekliyor, runvitals ise { $ours } sürümünü kullanıyor. Eski olanı güncelleyin.
protocol-unknown-fix = Ağ geçidi, runvitals tarafından kullanılan { $ours } protokol sürümünü kabul etmiyor. Eski olanı güncelleyin.
refused-title = Ağ geçidi bağlantıyı reddetti
list-failed-title = Ağ geçidi oturumlarını listeleyemedi
see-gateway-log-fix = Nedeni günlüğünde yazıyor olmalı. Ağ geçidinin makinesinde şunu çalıştırın:
unreadable-title = Kaynak okunamıyor
unreadable-fix =
    { $place ->
        [page] Bu konsolun gömülü olduğu sayfa bir sessions.list sonucu sağlamalıdır.
       *[server] Şu anda yazılıyor olabilir. Her değiştiğinde yeniden okunur.
    }
server-gone-title = runvitals programına ulaşılamıyor
server-gone-fix = Bu sayfayı sunan program durdu veya ağ bağlantısı yok. runvitals çalışmaya başlayınca bu sayfa kendiliğinden yeniden bağlanır:
link-expired-title = Bu tarayıcıda giriş yapılmamış
link-expired-fix = runvitals programının son başlatıldığında yazdırdığı bağlantı veya “runvitals access add” ile alınan bir bağlantı gerekiyor. Daha önce giriş yaptıysanız o erişim sona ermiş.
