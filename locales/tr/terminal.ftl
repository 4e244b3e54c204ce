terminal-ago = { $duration } önce
terminal-second = { $n } sn
terminal-minute = { $n } dk
terminal-hour = { $n } sa
terminal-day =
    { $count ->
        [one] { $n } gün
       *[other] { $n } gün
    }
terminal-probable = { $status } (muhtemelen)
terminal-connected = Bağlandı. Oturum sayısı: { $n }.
column-label = Etiket
check-none-found = Hiçbir şey bulunmadı
check-outdated = Liste tolerans süresinden daha eski; o zamandan beri bir çalıştırma Bayat durumuna geçmiş olabilir.
terminal-hidden =
    { $count ->
        [one] Filtreleriniz { $n } bulguyu gizliyor.
       *[other] Filtreleriniz { $n } bulguyu gizliyor.
    }
terminal-next = Sonraki adım: { $step }
terminal-more =
    { $count ->
        [one] Buna benzer { $n } bulgu daha var; --json hepsini listeler.
       *[other] Buna benzer { $n } bulgu daha var; --json hepsini listeler.
    }
check-matches =
    { $count ->
        [one] { $n } öğe --fail-on ile eşleşiyor
       *[other] { $n } öğe --fail-on ile eşleşiyor
    }
terminal-reading = { $name } kaynağından oturumlar okunuyor
terminal-listening = Aynı aracı defalarca çağıran bir çalıştırma dinleniyor
terminal-awaiting-audit = Az önce başarısız olan bir çalıştırmanın denetim kaydı bekleniyor
