facet-starting = शुरू हो रहा है
reason-wake-grace = इसका कंटेनर अभी शुरू हुआ है और उसने अधूरा संदेश अब तक नहीं उठाया है।
reason-claim-live = इसका कंटेनर एक संदेश पर काम कर रहा है।
reason-claim-stuck = इसके कंटेनर ने { $ago } एक संदेश उठाया था, तब से उसमें कोई हलचल नहीं है।
reason-silent-too-long = इसके कंटेनर में { $limit } से ज़्यादा समय से कोई हलचल नहीं है।
reason-claim-orphaned = एक संदेश पर काम जारी दर्ज है, पर किसी कंटेनर के चलने की जानकारी नहीं है।
reason-in-tool = इसका कंटेनर एक टूल कॉल में लगा है, जो { $ago } शुरू हुई थी।
reason-tool-overdue = एक टूल कॉल { $ago } शुरू हुई थी और अपनी { $limit } की सीमा पार कर चुकी है।
reason-later-turn = इसके कंटेनर ने { $ago } एक संदेश उठाया था, और लगता है उस पर काम कर रहा है।
reason-turn-hung = इसके कंटेनर ने { $ago } एक संदेश उठाया था, तब से मॉडल ने जवाब नहीं दिया है।
reason-turn-lost = इसका कंटेनर टर्न के बीच में रुक गया, इसलिए वह संदेश संभवतः खो गया है।
reason-retry-pending = एक संदेश रीट्राई के इंतज़ार में है।
reason-turn-error = इसका पिछला टर्न जवाब के बजाय त्रुटि के साथ खत्म हुआ।
reason-delivery-failed = होस्ट ने चैट में जवाब भेजने की कोशिश छोड़ दी।
reason-reply-unsent = जवाब लिखा जा चुका है, पर होस्ट ने उसे भेजा नहीं है।
reason-task-ended = बार-बार चलने वाला एक टास्क विफल हो गया, और उसका अगला रन तय नहीं है।
reason-message-failed = इसका सबसे नया संदेश विफल रहा।
reason-stopped-unanswered = इसके कंटेनर ने { $ago } एक संदेश उठाया था, और कुछ भेजे बिना रुक गया।
flag-unverified-turn = हो सकता है यह बीच में टूट गया हो, या इसके पास कहने को कुछ न रहा हो।
reason-due = एक संदेश उठाए जाने के इंतज़ार में है।
reason-retries-exhausted = इसका सबसे नया संदेश हर रीट्राई में विफल रहा।
reason-nothing-due = अभी किसी संदेश की बारी नहीं है।
reason-closed = सेशन बंद है।
reason-unreadable = इसके डेटाबेस पढ़े नहीं जा सके।
nanoclaw-host-stopped = NanoClaw होस्ट नहीं चल रहा है।
nanoclaw-loop =
    { $count ->
        [one] यह रीस्टार्ट लूप में है: इसका कंटेनर एक ही संदेश पर { $n } बार रुक चुका है।
       *[other] यह रीस्टार्ट लूप में है: इसका कंटेनर एक ही संदेश पर { $n } बार रुक चुका है।
    }
forecast-stop-in = कोई हलचल न हुई, तो होस्ट इसे लगभग { $duration } में रोक देगा।
forecast-stop-now = होस्ट इसे एक मिनट के भीतर रोकने वाला है।
forecast-wake = होस्ट एक मिनट के भीतर कंटेनर शुरू करने वाला है।
forecast-stop-overdue = होस्ट को इसे { $ago } रोकना था, पर उसने नहीं रोका। जाँचें कि NanoClaw चल रहा है।
forecast-wake-overdue = होस्ट को { $ago } कंटेनर शुरू करना था, पर कोई कंटेनर काम नहीं कर रहा। या तो होस्ट नहीं चल रहा, या उसके कंटेनर शुरू नहीं हो पा रहे।
forecast-retry-next = अब { $most } में से रीट्राई नंबर { $retry } की बारी है।
forecast-retry-in = { $most } में से रीट्राई नंबर { $retry } की बारी लगभग { $duration } में आएगी।
forecast-give-up = सभी रीट्राई खत्म हो चुके हैं, इसलिए संदेश विफल हो जाएगा।
advice-nanoclaw-stale = उम्मीद है कि होस्ट खुद संदेश को रीट्राई करेगा। अगर कुछ मिनट में कुछ न बदले, तो जाँचें कि NanoClaw चल रहा है।
advice-nanoclaw-blocked = logs/nanoclaw.error.log में वजह ढूँढें, फिर संदेश दोबारा भेजें। यह अपने आप रीट्राई नहीं होगा।
advice-nanoclaw-queued = एक संदेश बहुत देर से इंतज़ार में है। जाँचें कि NanoClaw चल रहा है और कंटेनर शुरू कर सकता है।
advice-nanoclaw-host = NanoClaw शुरू करें। तब तक कोई संदेश न लिया जाएगा, न रीट्राई होगा, न भेजा जाएगा।
advice-nanoclaw-hung = इसका कंटेनर रोकें, फिर संदेश दोबारा भेजें। यह अपने आप रीट्राई नहीं होगा, और इस बीच भेजे गए संदेश भी खो जाएँगे।
advice-nanoclaw-turn-lost = संदेश दोबारा भेजें, क्योंकि यह अपने आप रीट्राई नहीं होगा। logs/nanoclaw.error.log में देखें कि कंटेनर क्यों रुका।
advice-nanoclaw-turn-error = चैट में त्रुटि पढ़ें और उसकी वजह ठीक करें, जैसे प्रोवाइडर की कुंजी। फिर संदेश दोबारा भेजें।
advice-nanoclaw-delivery-failed = logs/nanoclaw.error.log में देखें कि चैनल ने इसे क्यों ठुकराया। फिर जवाब दोबारा माँगें, क्योंकि वह अपने आप दोबारा नहीं भेजा जाएगा।
advice-nanoclaw-unsent = जाँचें कि NanoClaw चल रहा है, और चल रहा हो तो उसे रीस्टार्ट करें। शुरू होते ही वह रुके हुए जवाब भेज देता है।
advice-nanoclaw-task-ended = logs/nanoclaw.error.log में वजह ढूँढें, फिर एजेंट से टास्क दोबारा शेड्यूल करने को कहें।
advice-nanoclaw-silent = जाँचें कि प्रोवाइडर जवाब दे रहा है। अगर नहीं, तो कंटेनर रोक दें, फिर होस्ट संदेश को रीट्राई करेगा।
advice-nanoclaw-unverified = चैट देखें। अगर आखिरी संदेश का जवाब चाहिए था, तो उसे दोबारा भेजें।
advice-nanoclaw-question = समय खत्म होने से पहले चैट में सवाल का जवाब दें।
advice-nanoclaw-approval = NanoClaw ने जिस चैट में अनुरोध भेजा है, वहीं उसे मंज़ूर या नामंज़ूर करें।
advice-nanoclaw-loop = logs/nanoclaw.error.log में देखें कि कंटेनर बार-बार क्यों रुक रहा है।
nanoclaw-container = कंटेनर
nanoclaw-container-running = चल रहा है
nanoclaw-container-stopped = रुका हुआ
nanoclaw-claim = संदेश क्लेम हुआ
nanoclaw-turn = टर्न या टूल कॉल की शुरुआत
nanoclaw-heartbeat = आखिरी हार्टबीट
nanoclaw-heartbeat-none = कोई नहीं
nanoclaw-tool = मौजूदा टूल
nanoclaw-retries = रीट्राई
nanoclaw-retries-used = { $most } में से { $retry }
nanoclaw-verdict = होस्ट का आकलन
nanoclaw-verdict-ok = ठीक
nanoclaw-verdict-claim-stuck = क्लेम पर अटका
nanoclaw-verdict-silent-too-long = बहुत देर से खामोश
warning-unreadable-sessions =
    { $count ->
        [one] { $n } सेशन के डेटाबेस व्यस्त, गायब या खराब हैं।
       *[other] { $n } सेशन के डेटाबेस व्यस्त, गायब या खराब हैं।
    }
blind-spot-host = NanoClaw का यह वर्शन दर्ज नहीं करता कि उसका होस्ट चल रहा है या नहीं।
column-source = स्रोत
source-about = { $name }: { $text }
source-secret-fix = --config को दी गई फ़ाइल में इस स्रोत का टोकन या पासवर्ड सेट करें और runvitals फिर से चलाएँ।
source-certificate-fix = अगर यह सेल्फ़-साइन्ड है, तो --config को दी गई फ़ाइल में इस स्रोत का tlsFingerprint सेट करें। गेटवे की मशीन पर यह कमांड उसे दिखाती है:
