alert-resolved = Çözüldü: { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } sorun çözüldü
       *[other] { $n } sorun çözüldü
    }
alert-more = Konsolda görebileceğiniz { $n } tane daha var.
alert-effects-left = Bu sorunun durdurduğu işlerden bazıları o zamandan beri düzgün çalışmadı.
alert-flapping = Bu sorun sürekli tekrarlıyor. Bir sonraki bildirimi, sorun { $duration } boyunca tekrarlamadığında alacaksınız.
alert-unwatched = Bu sorun giderilene kadar runvitals, { $name } kaynağını izleyemez.
alert-start-host = NanoClaw programını başlatın. O zamana kadar hiçbir mesaj yanıtlanmaz.
alert-test-title = runvitals deneme mesajı
alert-test-text = Uyarılar buraya gelecek.
alerts-sent = { $name }: gönderildi
alerts-not-sent = { $name }: gönderilmedi. { $reason }
alerts-none = yapılandırmada uyarı tanımlı değil. Bir tane ekleyin, örneğin { $example }
alerts-error-field = { $type } türündeki bir hedef `{ $name }` almaz
alerts-error-url = https:// veya http:// ile başlayan bir adres olmalı
alerts-error-token = ASCII olmalı ve boşluk içermemeli
