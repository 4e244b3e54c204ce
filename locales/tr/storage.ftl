storage-total = Oturumlar diskte { $size } yer kaplıyor
storage-listed = Tarama zamanı: { $time }.
storage-rescan = Yeniden tara
storage-loading = Dizinler taranıyor…
storage-none = Ölçülecek bir OpenClaw dizini yok. runvitals programını ağ geçidinin makinesinde, SOURCE vermeden veya ağ geçidinin durum diziniyle başlatın.
storage-unanswered = runvitals yanıt vermedi. Son durumu görmek için yeniden tarayın.
storage-failed = Şu sorun giderilene kadar burada hiçbir şey ölçülemez veya silinemez:
storage-held = Dizin bir bağlantının arkasında olduğu veya başka bir OpenClaw kurulumuna ait olduğu için burada hiçbir şey silinmez. Temizlemek için dizini runvitals prune komutuna verin.
storage-usage = Ajana ve türe göre kullanım
kind-deleted = Silinen oturumların arşivleri
kind-reset = Sıfırlanan oturumların arşivleri
kind-bak = Yedekler
kind-unpublished = Yazılmakta olan arşivler
kind-transcripts = Güncel konuşma dökümleri
kind-store = Oturum deposu
kind-database = Veritabanı
kind-cold = Eski geçmiş
kind-prompts = Kayıtlı istemler
kind-other = Diğer dosyalar

prune-intro = Ne kadar yer açılacağını görmek için 30d gibi süreler ve 2gb gibi boyutlar yazın. Boş alan sınır koymaz.
prune-deleted = Şundan eski silinmiş oturumlar
prune-reset = Şundan eski sıfırlanmış oturumlar
prune-max-bytes = Ajan başına disk kotası
prune-high-water = Kota aşılınca inilecek boyut
prune-not-an-age = 30d veya 12h gibi bir süre yazın.
prune-not-a-size = 500mb veya 2gb gibi bir boyut yazın.
prune-zero-size = Boyut sıfırdan büyük olmalıdır.
prune-nothing = Silinecek bir şey yok.
prune-in-database =
    { $count ->
        [one] OpenClaw veritabanı bu konuşmalardan { $n } tanesinin ayrı bir kopyasını tutuyor; bu işlem o kopyayı silmez.
       *[other] OpenClaw veritabanı bu konuşmalardan { $n } tanesinin ayrı kopyalarını tutuyor; bu işlem o kopyaları silmez.
    }
prune-files = Silinecek dosyalar
prune-files-shown = { $total } dosyadan ilk { $shown } tanesi gösteriliyor.
prune-confirm-effect = Yalnızca bu önizlemedeki dosyalar silinir. Veritabanında kopyası yoksa içlerindeki konuşmalar kalıcı olarak kaybolur.
prune-applying = Siliniyor…
prune-plan-gone = Önizleme güncel olmadığı için hiçbir şey silinmedi. Yenisini kontrol edin.
prune-failures = Şunlar silinemedi:
