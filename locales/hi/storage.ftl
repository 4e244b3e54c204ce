storage-total = सेशन डिस्क पर { $size } जगह ले रहे हैं
storage-listed = स्कैन का समय: { $time }।
storage-rescan = फिर से स्कैन करें
storage-loading = डायरेक्टरी स्कैन हो रही हैं…
storage-none = मापने के लिए कोई OpenClaw डायरेक्टरी नहीं है। runvitals को गेटवे की मशीन पर, बिना SOURCE के या उसकी स्टेट डायरेक्टरी देकर चलाएँ।
storage-unanswered = runvitals ने जवाब नहीं दिया। मौजूदा स्थिति देखने के लिए फिर से स्कैन करें।
storage-failed = जब तक यह ठीक न हो, यहाँ कुछ भी मापा या मिटाया नहीं जा सकता:
storage-held = यहाँ कुछ नहीं मिटाया जाता, क्योंकि डायरेक्टरी किसी लिंक के पीछे है या किसी दूसरे OpenClaw की है। इसकी सफ़ाई के लिए runvitals prune को इसका पाथ दें।
storage-usage = एजेंट और प्रकार के हिसाब से इस्तेमाल
kind-deleted = मिटाए गए सेशन के आर्काइव
kind-reset = रीसेट किए गए सेशन के आर्काइव
kind-bak = बैकअप
kind-unpublished = लिखे जा रहे आर्काइव
kind-transcripts = मौजूदा ट्रांसक्रिप्ट
kind-store = सेशन स्टोर
kind-database = डेटाबेस
kind-cold = कोल्ड स्टोरेज का इतिहास
kind-prompts = सेव किए गए प्रॉम्प्ट
kind-other = अन्य फ़ाइलें

prune-intro = 30d जैसी अवधि और 2gb जैसा साइज़ लिखकर देखें कि कितनी जगह खाली होगी। खाली फ़ील्ड का मतलब है कोई सीमा नहीं।
prune-deleted = इससे पुराने, मिटाए गए सेशन
prune-reset = इससे पुराने, रीसेट किए गए सेशन
prune-max-bytes = हर एजेंट का डिस्क कोटा
prune-high-water = कोटा पार होने पर घटाकर इतना करें
prune-not-an-age = 30d या 12h जैसी अवधि लिखें।
prune-not-a-size = 500mb या 2gb जैसा साइज़ लिखें।
prune-zero-size = साइज़ शून्य से ज़्यादा होना चाहिए।
prune-nothing = कुछ नहीं मिटेगा।
prune-in-database =
    { $count ->
        [one] OpenClaw के डेटाबेस में इनमें से { $n } बातचीत की अलग कॉपी है, जो इससे नहीं मिटेगी।
       *[other] OpenClaw के डेटाबेस में इनमें से { $n } बातचीतों की अलग कॉपियाँ हैं, जो इससे नहीं मिटेंगी।
    }
prune-files = मिटाई जाने वाली फ़ाइलें
prune-files-shown = { $total } में से पहली { $shown } दिखाई जा रही हैं।
prune-confirm-effect = सिर्फ़ इस प्रीव्यू की फ़ाइलें मिटेंगी। अगर डेटाबेस में कॉपी नहीं है, तो उनकी बातचीत हमेशा के लिए खो जाएगी।
prune-applying = मिटाया जा रहा है…
prune-plan-gone = प्रीव्यू पुराना हो चुका था, इसलिए कुछ नहीं मिटाया गया। नया प्रीव्यू जाँचें।
prune-failures = इन्हें मिटाया नहीं जा सका:
