pruning-measuring = { $path } का साइज़ मापा जा रहा है
pruning-removing = { $path } से फ़ाइलें मिटाई जा रही हैं
pruning-total = कुल
pruning-files =
    { $count ->
        [one] { $n } फ़ाइल
       *[other] { $n } फ़ाइलें
    }
pruning-removed = मिटाई गईं
pruning-too-old = बहुत पुरानी
pruning-over-budget = कोटे से ज़्यादा
pruning-newest = सबसे नई { $ago } की है।
pruning-lost =
    { $count ->
        [one] { $n } बातचीत हमेशा के लिए खो जाएगी।
       *[other] { $n } बातचीतें हमेशा के लिए खो जाएँगी।
    }
pruning-declined = कुछ नहीं मिटाया गया।
pruning-dry-run = यह सिर्फ़ प्रीव्यू था। इन्हें मिटाने के लिए --apply जोड़ें।
pruning-no-sessions = { $path } में कोई सेशन नहीं है।
pruning-no-thresholds = कोई सीमा सेट नहीं है, इसलिए कुछ नहीं मिटेगा। --deleted, --reset, --leftovers या --max-bytes दें।
pruning-only-warns = { $path } की सीमाएँ लागू नहीं की गईं, क्योंकि session.maintenance.mode का मान "warn" है।
pruning-thresholds = { $path } से ली गई सीमाएँ: { $settings }।
pruning-old-release = OpenClaw के इस वर्शन में, मिटाए गए सेशन के आर्काइव पर pruneAfter लागू होता है।
pruning-leftovers = मरम्मत से पहले की पुरानी कॉपी और पुरानी अस्थायी फ़ाइलें मिटाने के लिए --leftovers 7d दें।
pruning-vanished = पहले ही हट चुकी फ़ाइलें: { $files }।
pruning-linked = { $path } एक लिंक के पीछे है, इसलिए उसे छोड़ दिया गया है। उसकी सफ़ाई के लिए उसे DIR के रूप में दें।
pruning-other-state = { $path } किसी दूसरे OpenClaw की स्टेट डायरेक्टरी में है, इसलिए उसे छोड़ दिया गया है। उसकी सफ़ाई के लिए उसे DIR के रूप में दें।
pruning-skipped = { $error }। इस पर निर्भर कुछ भी नहीं मिटाया जाएगा।
pruning-replaced = { $path } अब वह डायरेक्टरी नहीं है जो स्कैन हुई थी, इसलिए उसमें से कुछ नहीं मिटाया जाएगा
pruning-cannot-remove = { $path } को मिटाया नहीं जा सकता
pruning-cannot-ask = मिटाने से पहले पूछा नहीं जा सकता। सवाल छोड़ने के लिए --yes जोड़ें
pruning-future = --now का समय भविष्य में है, इसलिए --apply ऐसी फ़ाइलें मिटा देगा जो अभी उतनी पुरानी नहीं हैं। दोनों में से एक हटाएँ
pruning-cold = इसमें कोल्ड स्टोरेज के ट्रांसक्रिप्ट हैं, जो किसी मौजूदा सेशन के इतिहास की अकेली कॉपी हो सकते हैं
pruning-relative-store = session.store रिलेटिव पाथ है, इसलिए वह इस पर निर्भर है कि गेटवे कहाँ से शुरू किया गया था
pruning-zero-age = यह शून्य से ज़्यादा, या `false` होना चाहिए
