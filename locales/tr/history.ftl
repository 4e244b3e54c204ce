database-damaged = runvitals veritabanlarından biri bozuldu; bazı kayıtları kaybolmuş olabilir. Bozuk dosya { $path } olarak saklanıyor. Bu bildirimi kaldırmak için dosyayı taşıyın veya silin.
database-disk-full = Disk dolu olduğu için runvitals, { $path } dosyasına yazamıyor. Biraz yer açın.
database-newer-version = { $path } daha yeni bir runvitals sürümüyle yazılmış ve olduğu gibi bırakıldı. runvitals programını güncelleyin.
database-unusable = runvitals, { $path } dosyasına yazamıyor.
database-in-memory = İzleme ve uyarılar sürüyor. Sorun giderilmeden runvitals durursa bu arada kaydedilenler kaybolur.
tab-history = Geçmiş
history-off = Demo veya kayıtlı dosya için geçmiş tutulmaz.
history-unavailable = Geçmiş yüklenemediği için gösterilenler eski olabilir. Yeniden deneniyor.
history-span = Dönem
history-chart = Sonuçlarına göre çalıştırmalar
history-now = Şimdi
chart-gap = Çalıştırmalar eksik olabilir
history-begins = Kayıtlar yalnızca { $time } tarihinden itibaren eksiksiz.
history-failing-jobs = En çok başarısız olan görevler
history-failing-sessions = En çok başarısız olan oturumlar
history-failures =
    { $count ->
        [one] { $n } başarısızlık
       *[other] { $n } başarısızlık
    }
history-events = Neler oldu
history-new = Son bakışınızdan ({ $ago }) bu yana
history-earlier = Daha önce
history-nothing = Hiçbir başarısızlık, bulgu veya boşluk kaydedilmedi.
history-more = Daha fazla göster
history-rest = Devamı var. runvitals history --json komutu hepsini listeler.
history-open = Hâlâ sürüyor.
history-resolved = { $duration } sonra çözüldü.
history-acknowledged = { $name } tarafından görüldü.
history-action = { $target }, { $name } tarafından
history-prune = Arşivleri sil
gap = Boşluk
gap-down = Kaynak { $duration } boyunca okunamadı
gap-down-still = Kaynak { $duration } boyunca okunamadı ve hâlâ okunamıyor
gap-stopped = runvitals { $duration } boyunca kapalıydı
gap-stopped-still = runvitals { $duration } boyunca izleme yapmadı ve hâlâ yapmıyor
gap-interrupted = runvitals veya makinesi { $duration } boyunca çalışmadı
gap-filled = Bu aralıktaki çalıştırmalar ağ geçidinin günlüklerinden tamamlandı. Bulgular eksik olabilir.
gap-unfilled = Bu aralıktaki çalıştırmalar ve bulgular eksik olabilir.
mark-help-shared = Bu konsolu kullanan herkes için, oturumun bir sonraki çalıştırmasına kadar geçerlidir.
mark-refused = Değişiklik kaydedilemediği için geri alındı.
