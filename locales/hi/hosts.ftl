facet-starting = शुरू हो रहा है

reason-wake-grace = इसका कंटेनर अभी शुरू हुआ है और उसने पिछला क्लेम अब तक नहीं हटाया है।
reason-claim-live = इसका कंटेनर एक संदेश पर काम कर रहा है।
reason-claim-stuck = एक संदेश { $ago } क्लेम किया गया था, तब से कोई हलचल नहीं है।
reason-silent-too-long = इसके कंटेनर में { $limit } से ज़्यादा समय से कोई हलचल नहीं है।
reason-claim-orphaned = एक संदेश पर अब भी क्लेम है, पर किसी कंटेनर के चलने की जानकारी नहीं है।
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
forecast-retry-next = अब { $most } में से रीट्राई नंबर { $retry } की बारी है।
forecast-retry-in = { $most } में से रीट्राई नंबर { $retry } की बारी लगभग { $duration } में आएगी।
forecast-give-up = सभी रीट्राई खत्म हो चुके हैं, इसलिए संदेश विफल हो जाएगा।

advice-nanoclaw-stale = उम्मीद है कि होस्ट खुद संदेश को रीट्राई करेगा। अगर कुछ मिनट में कुछ न बदले, तो जाँचें कि NanoClaw चल रहा है।
advice-nanoclaw-blocked = logs/nanoclaw.error.log में वजह ढूँढें, फिर संदेश दोबारा भेजें। यह अपने आप रीट्राई नहीं होगा।
advice-nanoclaw-queued = एक संदेश बहुत देर से इंतज़ार में है। जाँचें कि NanoClaw चल रहा है और कंटेनर शुरू कर सकता है।
advice-nanoclaw-loop = logs/nanoclaw.error.log में देखें कि कंटेनर बार-बार क्यों रुक रहा है।

nanoclaw-container = कंटेनर
nanoclaw-container-running = चल रहा है
nanoclaw-container-stopped = रुका हुआ
nanoclaw-claim = संदेश क्लेम हुआ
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
