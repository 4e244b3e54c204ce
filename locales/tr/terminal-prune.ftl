pruning-measuring = { $path } ölçülüyor
pruning-removing = { $path } içinden dosyalar siliniyor
pruning-total = Toplam
pruning-files =
    { $count ->
        [one] { $n } dosya
       *[other] { $n } dosya
    }
pruning-removed = Silinenler
pruning-too-old = çok eski
pruning-over-budget = kotayı aşıyor
pruning-newest = En yenisinin tarihi: { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } konuşma kalıcı olarak kaybolacak.
       *[other] { $n } konuşma kalıcı olarak kaybolacak.
    }
pruning-declined = Hiçbir şey silinmedi.
pruning-dry-run = Bu yalnızca bir önizlemeydi. Dosyaları silmek için --apply ekleyin.
pruning-no-sessions = { $path } içinde oturum yok.
pruning-no-thresholds = Eşik ayarlanmadığı için hiçbir şey silinmeyecek. --deleted, --reset, --leftovers veya --max-bytes verin.
pruning-only-warns = session.maintenance.mode değeri "warn" olduğu için { $path } içindeki eşikler kullanılmıyor.
pruning-thresholds = { $path } içindeki eşikler: { $settings }.
pruning-old-release = Bu OpenClaw sürümünde, silinen oturumların arşivleri için pruneAfter geçerlidir.
pruning-leftovers = Eski onarım kopyalarını ve geçici dosyaları silmek için --leftovers 7d verin.
pruning-vanished = Zaten silinmiş olan dosyalar: { $files }.
pruning-linked = { $path } bir bağlantının arkasında olduğu için olduğu gibi bırakıldı. Temizlemek için onu DIR olarak verin.
pruning-other-state = { $path } başka bir OpenClaw kurulumunun durum dizininde bulunduğu için olduğu gibi bırakıldı. Temizlemek için onu DIR olarak verin.
pruning-skipped = { $error }. Buna bağlı hiçbir şey silinmez.
pruning-replaced = { $path } artık taranan dizinle aynı değil; bu yüzden içindeki hiçbir şey silinmez
pruning-cannot-remove = { $path } silinemiyor
pruning-cannot-ask = silmeden önce onay istenemiyor. Soruyu atlamak için --yes ekleyin
pruning-future = --now gelecekte bir zaman olduğu için --apply henüz yeterince eski olmayan dosyaları siler. İkisinden birini çıkarın
pruning-cold = soğuk depodaki konuşma dökümlerini içeriyor; bunlar etkin bir oturumun geçmişinin tek kopyası olabilir
pruning-relative-store = session.store göreli bir yol olduğu için ağ geçidinin başlatıldığı dizine bağlı
pruning-zero-age = sıfırdan büyük veya `false` olmalı
