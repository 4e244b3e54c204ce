filters-label = Duruma göre filtrele
search-label = Oturumlarda ara
search-placeholder = Ad, anahtar, model veya hata ara
filters-more = Filtrele
filters-clear = Filtreleri temizle
filters-hide-attention =
    { $count ->
        [one] Filtreler, ilgilenmeniz gereken { $n } oturumu gizliyor.
       *[other] Filtreler, ilgilenmeniz gereken { $n } oturumu gizliyor.
    }
filters-matches =
    { $count ->
        [one] { $n } oturum eşleşiyor.
       *[other] { $n } oturum eşleşiyor.
    }
filter-only = Yalnızca { $value }
filter-exclude = Hariç tut: { $value }
filter-excluded = { $value } hariç
filter-remove = Bu filtreyi kaldır
dimension-source = Kaynak
dimension-agent = Ajan
dimension-kind = Tür
dimension-runtime = Çalışma ortamı
table-label = Oturumlar
column-status = Durum
column-session = Oturum
column-reason = Özet
column-model = Ajan ve model
column-activity = Son etkinlik
usage-running = { $duration } önce başladı, sürüyor
usage-ran = { $duration } sürdü
usage-tokens =
    { $count ->
        [one] { $n } token
       *[other] { $n } token
    }
table-no-match = Filtrelerle eşleşen oturum yok.
table-select-all = Eşleşen tüm oturumları seç
table-select = { $name } oturumunu seç
table-group =
    { $count ->
        [one] { $n } benzer oturum
       *[other] { $n } benzer oturum
    }
selection-count =
    { $count ->
        [one] { $n } seçili
       *[other] { $n } seçili
    }
selection-clear = Seçimi temizle
session-muted = Gizlendi
session-muted-help = Yapılandırma bu oturumun bulgularını gizlediği için bunlar sayılmıyor.
mark-acknowledge = Görüldü işaretle
mark-snooze = { $duration } ertele
mark-undo = Yeniden uyar
mark-acknowledged = Görüldü
mark-snoozed = { $time } tarihine kadar ertelendi
mark-help = Bu tarayıcıda, oturumun bir sonraki çalıştırmasına kadar geçerlidir.
detail-label = Oturum ayrıntıları
detail-gone = Bu oturum listede yok. Silinmiş veya arşivlenmiş olabilir.
detail-next = Ne yapmalı
detail-nothing-to-do = Bir şey yapmanız gerekmiyor.
detail-read-only =
    { $place ->
        [page] Bu konsol salt okunur. Buradan işlem yapmak için çıkış yapın ve işlemlere izin vererek bağlanın.
       *[server] Bu konsol salt okunur. Buradan işlem yapmak için runvitals programını --allow-actions ile başlatın.
    }
detail-stock-link = OpenClaw’da aç
detail-evidence = Kanıtlar
presence-present = Var
presence-absent = Yok
presence-unknown = Bilinmiyor
clue-live-run = Etkin çalıştırma
clue-activity = runvitals tarafından görülen etkinlik
clue-subagent = Etkin alt ajan
clue-external = Harici çalışma ortamı (ACP)
clue-end = Çalıştırmanın bittiğine dair kayıt
clue-aborted = Çalıştırmanın sonlandırıldığına dair kayıt
clue-blocked = Çalıştırmanın sonuçsuz kaldığına dair kayıt
clue-approval = Bekleyen onay
clue-question = Bekleyen soru
detail-facts = Ayrıntılar
fact-shown = Gösterilen durum
fact-stored = Kayıtlı durum
fact-none = Yok
fact-rule = Kural
fact-started = Çalıştırma başlangıcı
fact-ended = Çalıştırma bitişi
fact-model = Model
fact-session-id = Oturum kimliği
fact-channel = Kanal
fact-usage = Kullanım
fact-error = Son hata
limit-grace = Etkin çalıştırma yokken, Bayat sayılana kadar
limit-silence = Olay yokken, Sessiz sayılana kadar
limit-external = Harici ve hareketsizken, Doğrulanmadı sayılana kadar
detail-transitions = Görülen değişiklikler
detail-no-transitions = Bu sayfa açıldığından beri değişiklik yok.
detail-became = yeni durum
detail-parent = Üst oturum
detail-children = Alt oturumlar
detail-messages = Son mesajlar
detail-no-messages = Mesaj yok.
role-user = Kullanıcı
role-assistant = Asistan
role-tool = Araç
role-other = Sistem
rows-left-out =
    { $count ->
        [one] { $n } oturum henüz yüklenmedi.
       *[other] { $n } oturum henüz yüklenmedi.
    }
