storage-total = सेशन डिस्क पर { $size } जगह ले रहे हैं
storage-listed = स्कैन का समय: { $time }।
storage-rescan = फिर से स्कैन करें
storage-loading = डायरेक्टरी स्कैन हो रही हैं…
storage-none = मापने के लिए कोई OpenClaw डायरेक्टरी नहीं है। runvitals को गेटवे की मशीन पर, बिना SOURCE के या उसकी स्टेट डायरेक्टरी देकर चलाएँ।
storage-unanswered = runvitals ने जवाब नहीं दिया। मौजूदा स्थिति देखने के लिए फिर से स्कैन करें।
storage-failed = जब तक यह ठीक न हो, यहाँ कुछ भी मापा या मिटाया नहीं जा सकता:
storage-held = यहाँ कुछ नहीं मिटाया जाता, क्योंकि डायरेक्टरी किसी लिंक के पीछे है या किसी दूसरे OpenClaw की है। इसकी सफ़ाई के लिए runvitals prune को इसका पाथ दें।
storage-usage = एजेंट और प्रकार के हिसाब से इस्तेमाल
storage-largest = सबसे बड़ी फ़ाइलें
kind-deleted = मिटाए गए सेशन के आर्काइव
kind-reset = रीसेट किए गए सेशन के आर्काइव
kind-bak = बैकअप
kind-repair-copy = मरम्मत से पहले की कॉपी
kind-temporary = अस्थायी फ़ाइलें
kind-unpublished = लिखे जा रहे आर्काइव
kind-transcripts = मौजूदा ट्रांसक्रिप्ट
kind-unused-transcripts = ट्रांसक्रिप्ट जिन्हें कोई सेशन इस्तेमाल नहीं करता
kind-checkpoints = चेकपॉइंट
kind-store = सेशन स्टोर
kind-database = डेटाबेस
kind-free-pages = डेटाबेस में खाली जगह
kind-cold = कोल्ड स्टोरेज का इतिहास
kind-prompts = सेव किए गए प्रॉम्प्ट
kind-migration-backups = माइग्रेशन के बैकअप
kind-other = अन्य फ़ाइलें
prune-heading = पुरानी फ़ाइलें मिटाएँ
prune-bad-config = फ़ील्ड OpenClaw के कॉन्फ़िग से नहीं भरे गए, क्योंकि उसमें गड़बड़ी है:
prune-intro = 30d जैसी अवधि और 2gb जैसा साइज़ लिखकर देखें कि कितनी जगह खाली होगी। खाली फ़ील्ड का मतलब है कोई सीमा नहीं।
prune-deleted = इससे पुराने, मिटाए गए सेशन
prune-reset = इससे पुराने, रीसेट किए गए सेशन
prune-leftovers = इससे पुरानी, मरम्मत से पहले की कॉपी और अस्थायी फ़ाइलें
prune-max-bytes = हर एजेंट का डिस्क कोटा
prune-high-water = कोटा पार होने पर घटाकर इतना करें
prune-not-an-age = 30d या 12h जैसी अवधि लिखें।
prune-months-or-minutes = m का मतलब महीने भी हो सकता है और मिनट भी। दिन 180d की तरह या मिनट 6min की तरह लिखें।
prune-not-a-size = 500mb या 2gb जैसा साइज़ लिखें।
prune-no-size-unit = इकाई जोड़ें, जैसे 500mb।
prune-zero-size = साइज़ शून्य से ज़्यादा होना चाहिए।
prune-nothing = कुछ नहीं मिटेगा।
prune-would-free =
    { $count ->
        [one] { $n } फ़ाइल मिटाने से { $size } जगह खाली होगी।
       *[other] { $n } फ़ाइलें मिटाने से { $size } जगह खाली होगी।
    }
prune-in-database =
    { $count ->
        [one] OpenClaw के डेटाबेस में इनमें से { $n } बातचीत की अलग कॉपी है, जो इससे नहीं मिटेगी।
       *[other] OpenClaw के डेटाबेस में इनमें से { $n } बातचीतों की अलग कॉपियाँ हैं, जो इससे नहीं मिटेंगी।
    }
prune-out-of-reach = एजेंट { $name } का साइज़ आर्काइव मिटाकर { $budget } के कोटे में नहीं लाया जा सकता, इसलिए कोटे की वजह से कोई आर्काइव नहीं मिटेगा। जगह इन्होंने ले रखी है:
prune-stops-at-budget = एजेंट { $name } का साइज़ आर्काइव मिटाकर { $mark } तक नहीं लाया जा सकता, इसलिए सफ़ाई { $budget } के कोटे पर रुक जाएगी। बाकी जगह इन्होंने ले रखी है:
prune-files = मिटाई जाने वाली फ़ाइलें
prune-files-shown = { $total } में से पहली { $shown } दिखाई जा रही हैं।
prune-show-more = और दिखाएँ
prune-remove = ये फ़ाइलें मिटाएँ
prune-ask =
    { $count ->
        [one] { $n } फ़ाइल मिटाएँ?
       *[other] { $n } फ़ाइलें मिटाएँ?
    }
prune-confirm-effect = सिर्फ़ इस प्रीव्यू की फ़ाइलें मिटेंगी। अगर डेटाबेस में कॉपी नहीं है, तो उनकी बातचीत हमेशा के लिए खो जाएगी।
prune-applying = मिटाया जा रहा है…
prune-plan-gone = प्रीव्यू पुराना हो चुका था, इसलिए कुछ नहीं मिटाया गया। नया प्रीव्यू जाँचें।
prune-freed =
    { $count ->
        [one] { $n } फ़ाइल मिटाई गई और { $size } जगह खाली हुई।
       *[other] { $n } फ़ाइलें मिटाई गईं और { $size } जगह खाली हुई।
    }
prune-kept-changed =
    { $count ->
        [one] { $n } फ़ाइल नहीं मिटाई गई, क्योंकि प्रीव्यू के बाद उसमें या उसकी डायरेक्टरी में बदलाव हुआ था।
       *[other] { $n } फ़ाइलें नहीं मिटाई गईं, क्योंकि प्रीव्यू के बाद उनमें या उनकी डायरेक्टरी में बदलाव हुआ था।
    }
prune-failures = इन्हें मिटाया नहीं जा सका:
