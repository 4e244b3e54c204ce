storage-total = Oturumlar diskte { $size } yer kaplıyor
storage-listed = Tarama zamanı: { $time }.
storage-rescan = Yeniden tara
storage-loading = Dizinler taranıyor…
storage-none = Ölçülecek bir OpenClaw dizini yok. runvitals programını ağ geçidinin makinesinde, SOURCE vermeden veya ağ geçidinin durum diziniyle başlatın.
storage-unanswered = runvitals yanıt vermedi. Son durumu görmek için yeniden tarayın.
storage-failed = Şu sorun giderilene kadar burada hiçbir şey ölçülemez veya silinemez:
storage-held = Dizin bir bağlantının arkasında olduğu veya başka bir OpenClaw kurulumuna ait olduğu için burada hiçbir şey silinmez. Temizlemek için dizini runvitals prune komutuna verin.
storage-usage = Ajana ve türe göre kullanım
storage-largest = En büyük dosyalar
kind-deleted = Silinen oturumların arşivleri
kind-reset = Sıfırlanan oturumların arşivleri
kind-bak = Yedekler
kind-repair-copy = Onarım kopyaları
kind-temporary = Geçici dosyalar
kind-unpublished = Yazılmakta olan arşivler
kind-transcripts = Güncel konuşma dökümleri
kind-unused-transcripts = Hiçbir oturumun kullanmadığı konuşma dökümleri
kind-checkpoints = Kontrol noktaları
kind-store = Oturum deposu
kind-database = Veritabanı
kind-free-pages = Veritabanındaki boş alan
kind-cold = Eski geçmiş
kind-prompts = Kayıtlı istemler
kind-migration-backups = Geçiş yedekleri
kind-other = Diğer dosyalar
prune-heading = Eski dosyaları sil
prune-bad-config = OpenClaw yapılandırmasında hata olduğu için alanlar oradan doldurulmadı:
prune-intro = Ne kadar yer açılacağını görmek için 30d gibi süreler ve 2gb gibi boyutlar yazın. Boş alan sınır koymaz.
prune-deleted = Şundan eski silinmiş oturumlar
prune-reset = Şundan eski sıfırlanmış oturumlar
prune-leftovers = Şundan eski onarım kopyaları ve geçici dosyalar
prune-max-bytes = Ajan başına disk kotası
prune-high-water = Kota aşılınca inilecek boyut
prune-not-an-age = 30d veya 12h gibi bir süre yazın.
prune-months-or-minutes = m, ay veya dakika anlamına gelebilir. Günü 180d, dakikayı 6min biçiminde yazın.
prune-not-a-size = 500mb veya 2gb gibi bir boyut yazın.
prune-no-size-unit = 500mb örneğindeki gibi bir birim ekleyin.
prune-zero-size = Boyut sıfırdan büyük olmalıdır.
prune-nothing = Silinecek bir şey yok.
prune-would-free =
    { $count ->
        [one] { $n } dosya silinirse { $size } yer açılır.
       *[other] { $n } dosya silinirse { $size } yer açılır.
    }
prune-in-database =
    { $count ->
        [one] OpenClaw veritabanı bu konuşmalardan { $n } tanesinin ayrı bir kopyasını tutuyor; bu işlem o kopyayı silmez.
       *[other] OpenClaw veritabanı bu konuşmalardan { $n } tanesinin ayrı kopyalarını tutuyor; bu işlem o kopyaları silmez.
    }
prune-out-of-reach = { $name } ajanında arşivleri silmek { $budget } kotasına inmeye yetmiyor; bu yüzden kota nedeniyle hiçbiri silinmez. Yeri şunlar kaplıyor:
prune-stops-at-budget = { $name } ajanında arşivleri silmek { $mark } düzeyine inmeye yetmiyor; bu yüzden silme { $budget } kotasında durur. Kalan yeri şunlar kaplıyor:
prune-files = Silinecek dosyalar
prune-files-shown = { $total } dosyadan ilk { $shown } tanesi gösteriliyor.
prune-show-more = Daha fazla göster
prune-remove = Bu dosyaları sil
prune-ask =
    { $count ->
        [one] { $n } dosya silinsin mi?
       *[other] { $n } dosya silinsin mi?
    }
prune-confirm-effect = Yalnızca bu önizlemedeki dosyalar silinir. Veritabanında kopyası yoksa içlerindeki konuşmalar kalıcı olarak kaybolur.
prune-applying = Siliniyor…
prune-plan-gone = Önizleme güncel olmadığı için hiçbir şey silinmedi. Yenisini kontrol edin.
prune-freed =
    { $count ->
        [one] { $n } dosya silindi ve { $size } yer açıldı.
       *[other] { $n } dosya silindi ve { $size } yer açıldı.
    }
prune-kept-changed =
    { $count ->
        [one] { $n } dosya, kendisi veya dizini önizlemeden sonra değiştiği için silinmedi.
       *[other] { $n } dosya, kendileri veya dizinleri önizlemeden sonra değiştiği için silinmedi.
    }
prune-failures = Şunlar silinemedi:
