open-file = Dosya aç
open-title = Kayıtlı bir dosyayı önizleyin
open-intro = Dosyaları bu sayfaya bırakın, seçin veya metinlerini yapıştırın. Bu tarayıcıda değerlendirilirler; hiçbir şey karşıya yüklenmez.
open-formats = sessions.list sonucu, openclaw sessions --json çıktısı, sessions.json depoları ve runvitals dışa aktarımları desteklenir.
open-pick = Dosya seç
open-paste-label = JSON yapıştırın
open-paste-submit = Metni önizle
pasted-text = Yapıştırılan metin
preview-close = Önizlemeyi kapat

file-error-title = { $name } okunamıyor
file-error-dismiss = Gizle
file-empty-fix = Dosya boş. Yeniden kaydedin ve onu yazan komutun başarılı olduğunu kontrol edin.
file-too-large-fix = Dosya { $megabytes } MB sınırını aşıyor. Yolunu, her seferinde tek ajan olacak şekilde runvitals export komutuna verin.
file-too-many-rows-fix = Dosya 250.000 satır sınırını aşıyor. Her seferinde tek ajanın oturumlarını kaydedin.
file-compressed-fix = Dosya sıkıştırılmış. Ayıklayıp içindeki dosyayı açın.
file-several-listings-fix = Dosyada birden fazla liste var. Her birini ayrı bir dosyaya kaydedip birlikte açın.
file-cut-short-fix = Dosya yarıda kesilmiş. Tamamını yeniden kaydedin veya kopyalayın.
file-not-json-fix = Bu JSON değil. JSON verisinden önce veya sonra gelen her şeyi çıkarın.
file-not-sessions-fix = Bu JSON, ancak oturum listesi, oturum deposu veya dışa aktarım değil.
file-refusal-fix = Dosyada oturumlar yerine ağ geçidinin ret yanıtı var. Nedenini giderip yeniden kaydedin.
file-newer-export-fix = Bu dışa aktarım daha yeni bir runvitals sürümüyle oluşturulmuş. Açmak için programı güncelleyin.
file-database-fix = Tarayıcı, SQLite veritabanını günlüğüyle birlikte okuyamaz. Veritabanının makinesinde bu komutu çalıştırıp yazdığı dosyayı açın. OpenClaw ~/.openclaw içinde değilse durum dizinini veya veritabanının yolunu verin.
file-unreadable-fix = Tarayıcı bunu okuyamadı. Bu bir klasörse içindeki dosyaları seçin.

as-of-label = Esas alınan zaman
as-of-grace = Tolerans (saniye)
as-of-reset = Başa döndür
as-of-hint = Nelerin Bayat olacağını görmek için zamanı veya toleransı değiştirin.
as-of-moved = Senaryo: bu değerlendirmeler, başka hiçbir şey olmadığı varsayımıyla burada seçilen zamana ve toleransa göredir.

export-menu = Dışa aktar
export-snapshot = Anlık görüntü (JSON)
export-redacted = Adlar olmadan anlık görüntü (JSON)
export-csv = Elektronik tablo (CSV)

last-snapshot = Bu tarayıcıda { $name } için { $ago } alınmış bir anlık görüntü var.
last-snapshot-open = Son anlık görüntüyü aç
last-snapshot-forget = Unut
