### Turkish. Model-translated, and not reviewed by a native speaker.
### Stale = Bayat, Blocked = Sonuçsuz, Waiting = Yanıt bekliyor, Failed = Başarısız,
### session = oturum, run = çalıştırma, gateway = ağ geçidi, grace = tolerans, archive = arşiv (verb: arşivlemek).

facet-stale = Bayat
facet-blocked = Sonuçsuz
facet-unknown = Bilinmiyor
facet-running = Çalışıyor
facet-queued = Sırada
facet-failed = Başarısız
facet-timeout = Zaman aşımı
facet-killed = Sonlandırıldı
facet-done = Tamamlandı
facet-idle = Boşta
facet-waiting = Yanıt bekliyor
facet-unverified = Doğrulanmadı
facet-silent = Sessiz
facet-recovering = Kurtarılıyor
facet-live = Etkin çalıştırma
facet-clock-skew = Saat sapması
confidence-probable = muhtemelen

reason-live-run = Ağ geçidi etkin bir çalıştırma bildiriyor.
reason-live-events = Çalıştırması olay gönderiyor.
reason-live-request = Çalıştırması bir istekte bulundu ve istek hâlâ açık.
reason-unfinished-run = Ağ geçidi etkin bir çalıştırma listelemiyor, ancak ağ geçidi açıldıktan sonra bir çalıştırma başladı ve denetim günlüğünde bittiği görünmüyor.
reason-live-subagent = Bu oturum için bir alt ajan çalışıyor.
reason-external-runtime = ACP oturumu başka bir süreçte çalışıyor olabilir; bu yüzden hiçbir zaman Bayat sayılmaz.
reason-within-grace = Şu anda etkin çalıştırma yok, ancak tolerans süresi ({ $limit }) henüz dolmadı.
reason-stale-proven = Çalışıyor olarak işaretli, ancak ağ geçidi hiçbir şeyin çalışmadığını doğruluyor. Son etkinlik: { $ago }.
reason-stale-unproven = Çalışıyor olarak işaretli, ancak etkin çalıştırma görülmedi. Son etkinlik: { $ago }.
reason-stale-watched = Çalışıyor olarak işaretli, ancak { $limit } veya daha uzun süredir etkin çalıştırması yok.
reason-stale-undated = Çalışıyor olarak işaretli, ancak etkin çalıştırma görülmedi.
reason-blocked-by-event = Son çalıştırması kullanılabilir bir sonuç vermeden bitti.
reason-blocked-by-audit = Denetim günlüğüne göre son çalıştırması kullanılabilir bir sonuç vermeden bitti.
reason-blocked-by-error-text = OpenClaw bu hatayı, kullanılabilir bir sonuç üretmeden biten çalıştırmalara verir.
reason-stored-stale = Kaynağın kendisi oturumu bayat olarak bildiriyor.
reason-stored-blocked = Kaynağa göre son çalıştırması kullanılabilir bir sonuç vermeden bitti.
reason-stored-unknown = Kaynak “{ $word }” diyor; bu runvitals sürümü bu durumu tanımıyor.
reason-stored-queued = Çalıştırması sırasını bekliyor.
reason-stored-failed = Son çalıştırması başarısız oldu.
reason-stored-interrupted = Son çalıştırması kesintiye uğradı.
reason-stored-timeout = Son çalıştırması süre sınırına ulaştı.
reason-stored-killed = Son çalıştırması bitmeden durduruldu.
reason-stored-done = Son çalıştırması tamamlandı.
reason-stored-idle = Kayıtlı çalıştırma yok.

doubt-idleness-unproven = Bu kaynak, bir oturumun boşta olduğunu kanıtlayamıyor.
doubt-no-time = Satırında zaman bilgisi yok.
doubt-end-recorded = Çalıştırmasının bitiş kaydı var; bir alt ajan için duraklatılmış olabilir.

waiting-for-approval = Bir komut onay bekliyor.
waiting-for-question = Bir soru yanıt bekliyor.
waiting-for-goal = Hedefi, bir kişi devreye girmeden ilerleyemiyor.
waiting-for-attention = Ajan kendisiyle ilgilenilmesini istedi.
waiting-for-observer = Ağ geçidinin gözlemcisine göre bir kişiyi bekliyor.
waiting-for-stuck = Ağ geçidinin gözlemcisine göre takılıp kaldı.
flag-unverified-external = { $limit } veya daha uzun süredir etkinlik göstermiyor.
flag-unverified-run = O çalıştırma başlayalı en az { $limit } oldu.
flag-unverified-subagent = Oysa listesindeki tüm alt ajanlar sona erdi.
flag-silent = Çalıştırması { $limit } veya daha uzun süredir olay göndermiyor.
flag-recovering = Yeniden başlatma sonrası kurtarma için sıraya alındı.
flag-live = Buna rağmen etkin bir çalıştırma var.
flag-clock-skew = Zaman damgaları geleceği gösteriyor; bir yerde saat yanlış.

advice-stale = Bu, mutlaka çökme veya iş kaybı demek değildir. Mesaj göndermek durumu temizler; konuşmayı baştan başlatan sıfırlama da öyle. Sonlandırmak işe yaramaz.
advice-waiting = İsteğini buradan veya OpenClaw üzerinden yanıtlayın.
advice-unverified = Diğer sürecin veya alt ajanın hâlâ çalışıp çalışmadığını kontrol edin.
advice-hidden-run = Hâlâ çalışıp çalışmadığını görmek için son mesajlarını okuyun. Takıldıysa ağ geçidini yeniden başlatın: Sonlandır bu çalıştırmayı etkilemez.
advice-silent = Uzun bir araç çağrısı bu kadar sessiz kalabilir. Çalıştırma takıldıysa sonlandırın.
