outlook-findings =
    { $count ->
        [one] { $n } चीज़ पर ध्यान देना ज़रूरी है
       *[other] { $n } चीज़ों पर ध्यान देना ज़रूरी है
    }
findings-muted =
    { $count ->
        [one] कॉन्फ़िग में { $n } अलर्ट म्यूट है।
       *[other] कॉन्फ़िग में { $n } अलर्ट म्यूट हैं।
    }
finding-affects = प्रभावित: { $list }
finding-sessions =
    { $count ->
        [one] { $n } सेशन
       *[other] { $n } सेशन
    }
finding-jobs =
    { $count ->
        [one] { $n } जॉब
       *[other] { $n } जॉब
    }
finding-since = { $ago } शुरू हुआ
checks-done = जाँच हुई: { $list }।
checks-failed = पूरी जाँच नहीं हो सकी: { $list }।
checks-not-offered = यह स्रोत इन्हें नहीं दिखाता: { $list }।
check-name-sessions = सेशन
check-name-jobs = जॉब
check-name-channels = चैनल
check-name-deliveries = डिलीवरी
check-name-agents = एजेंट
check-name-approvals = मंज़ूरी के अनुरोध
list-separator = { ", " }
kind-refusing = इनकार कर रहा है
kind-looping = लूप में
kind-overrun = बहुत लंबा
kind-undelivered = नहीं पहुँचा
kind-job-failing = जॉब विफल
kind-job-stuck = जॉब अटका
kind-job-overdue = जॉब में देरी
kind-job-disabled = जॉब बंद
kind-channel-down = चैनल ठप
kind-provider-failing = प्रोवाइडर विफल
kind-agent-degraded = एजेंट ठप
finding-title-stale = { $name } चालू दर्ज है, पर कुछ नहीं चल रहा
finding-title-blocked = { $name } ने कोई उपयोगी जवाब नहीं दिया
finding-title-failed = { $name } विफल रहा
finding-title-refusing = { $name } हर संदेश ठुकरा रहा है
finding-title-waiting = { $name } को आपके जवाब का इंतज़ार है
finding-title-request = एक अनुरोध को आपके जवाब का इंतज़ार है
finding-title-unverified = { $name } शायद रुक गया है
finding-title-silent = { $name } आगे नहीं बढ़ रहा
finding-title-looping = { $name } लूप में फँसा है
finding-title-overrun = { $name } बहुत देर से चल रहा है
finding-title-queued = { $name } का एक संदेश उठाया नहीं जा रहा
finding-title-undelivered = { $name } का एक जवाब नहीं पहुँचा
finding-title-lost-replies =
    { $count ->
        [one] { $n } जवाब नहीं पहुँचा
       *[other] { $n } जवाब नहीं पहुँचे
    }
finding-title-job-failing = जॉब { $name } विफल हो रहा है
finding-title-job-stuck = जॉब { $name } अटक गया है
finding-title-job-overdue = जॉब { $name } शुरू नहीं हुआ है
finding-title-job-disabled = गेटवे ने जॉब { $name } बंद कर दिया
finding-title-channel-down = चैनल { $name } ठप है
finding-title-provider-auth = { $name } ने API कुंजी अस्वीकार कर दी
finding-title-provider-billing = { $name } बिलिंग की समस्या बता रहा है
finding-title-provider-rate-limit = { $name } का कोटा खत्म हो गया है
finding-title-agent-degraded = एजेंट { $name } काम नहीं कर रहा
cause-auth = प्रोवाइडर ने कुंजी अस्वीकार कर दी।
cause-billing = प्रोवाइडर ने बिलिंग की समस्या बताई।
cause-rate-limit = प्रोवाइडर का कोटा या रेट लिमिट पूरी हो गई।
cause-context-overflow = बातचीत अब मॉडल की क्षमता से लंबी हो गई है।
cause-timeout = इसका समय खत्म हो गया।
cause-restart = गेटवे रीस्टार्ट होने से यह बीच में टूट गया।
cause-provider-error = प्रोवाइडर ने जवाब में त्रुटि भेजी।
why-empty-answer = इसके पिछले रन ने खाली जवाब दिया।
why-tombstoned = रीस्टार्ट के बाद गेटवे इसे रिकवर नहीं कर सका, और उसने कोशिश छोड़ दी है।
why-provider-review = प्रोवाइडर ने इसे समीक्षा के लिए रोक रखा है।
why-request = मंज़ूरी के किसी अनुरोध या सवाल का जवाब देना है। उसका सेशन पता नहीं है।
why-silent-model = इसका रन { $limit } से ज़्यादा समय से मॉडल का इंतज़ार कर रहा है।
why-silent-tool = इसका रन { $limit } से ज़्यादा समय से टूल { $tool } में लगा है।
why-looping =
    { $count ->
        [one] इसके रन ने { $tool } की एक ही कॉल लगातार { $n } बार की है।
       *[other] इसके रन ने { $tool } की एक ही कॉल लगातार { $n } बार की है।
    }
why-overrun = इसका मौजूदा रन { $limit } से ज़्यादा समय से चल रहा है।
why-reply-owed = एजेंट ने जवाब दिया, पर वह चैट तक नहीं पहुँचा है।
why-reply-lost = एजेंट ने जवाब दिया, पर गेटवे ने उसे भेजने की कोशिश छोड़ दी।
why-lost-replies = गेटवे ने भेजने की कोशिश छोड़ दी, और वह नहीं बताता कि जवाब किन सेशन के थे।
why-job-failing =
    { $count ->
        [one] इसका पिछला रन विफल रहा।
       *[other] इसके पिछले { $n } रन विफल रहे।
    }
why-job-undelivered = यह चला, पर इसका नतीजा पहुँचाया नहीं जा सका।
why-job-stuck = यह { $limit } से ज़्यादा समय से चालू दर्ज है, पर कोई रन सक्रिय नहीं है।
why-job-overdue = इसके तय समय को बीते { $limit } से ज़्यादा समय हो गया है।
why-job-disabled = जब तक आप इसे चालू नहीं करते, यह दोबारा नहीं चलेगा।
why-channel-ended = गेटवे अब इसे कनेक्ट करने की कोशिश नहीं करता, इसलिए कोई संदेश आ-जा नहीं रहा।
why-channel-down = यह { $limit } से ज़्यादा समय से कनेक्ट नहीं है, इसलिए कोई संदेश आ-जा नहीं रहा।
why-provider-failing = तब से इस पर कोई रन सफल नहीं हुआ है।
why-agent-degraded = गेटवे इसके बिना चल रहा है, और इसके सेशन जाँचे नहीं जा सकते।
flag-unverified-proven = गेटवे के रिकॉर्ड के मुताबिक इसके लिए कुछ नहीं चल रहा।
reason-job-ok = जॉब { $name } का पिछला रन सफल रहा।
reason-job-error = जॉब { $name } का पिछला रन विफल रहा।
reason-job-skipped = जॉब { $name } का पिछला रन छोड़ दिया गया।
reason-job-running = जॉब { $name } चालू दर्ज है।
reason-job-new = जॉब { $name } का अभी तक कोई रन पूरा नहीं हुआ है।
next-auth = OpenClaw में प्रोवाइडर की कुंजी बदलें, या प्रोवाइडर में फिर से साइन इन करें। फिर जो विफल हुआ था, उसे दोबारा चलाएँ।
next-billing = प्रोवाइडर के यहाँ क्रेडिट जोड़ें या भुगतान ठीक करें। फिर जो विफल हुआ था, उसे दोबारा चलाएँ।
next-rate-limit = कोटा रिन्यू होने का इंतज़ार करें, उसे बढ़ाएँ, या फ़ॉलबैक मॉडल सेट करें। फिर जो विफल हुआ था, उसे दोबारा चलाएँ।
next-context-overflow = बातचीत छोटी करने के लिए /compact भेजें, या सेशन रीसेट करें। फिर अनुरोध दोबारा भेजें।
next-timeout = जाँचें कि प्रोवाइडर जवाब दे रहा है। अगर काम को ज़्यादा समय चाहिए, तो समय-सीमा बढ़ाएँ। फिर दोबारा कोशिश करें।
next-restart = देखें कि काम कहाँ तक पहुँचा था, फिर इसे दोबारा शुरू करें। यह अपने आप आगे नहीं बढ़ेगा।
next-provider-error = मॉडल का नाम और सेटिंग, और प्रोवाइडर की स्थिति जाँचें। फिर दोबारा कोशिश करें।
next-unknown = गेटवे के लॉग में त्रुटि ढूँढें, उसे ठीक करें और दोबारा कोशिश करें।
next-tombstoned = OpenClaw में सेशन रिकवर करें, या बातचीत नए सिरे से शुरू करने के लिए उसे रीसेट करें।
next-provider-review = समीक्षा पढ़ने के लिए सेशन को OpenClaw में खोलें। वहीं से आगे बढ़ें, या नया सेशन शुरू करें।
next-silent-model = जाँचें कि प्रोवाइडर जवाब दे रहा है। अगर नहीं, तो रन बंद करें और अनुरोध दोबारा भेजें।
next-request = यह जिस चैट या ऐप में भेजा गया था, वहीं इसका जवाब दें।
next-looping = रन बंद करें, क्योंकि हर कॉल में टोकन खर्च होते हैं। फिर एजेंट को वह जानकारी दें जिसका उसे इंतज़ार था।
next-overrun = इसके ताज़ा संदेश पढ़ें। अगर काम आगे नहीं बढ़ रहा, तो रन बंद करें।
next-undelivered = चैनल जाँचें। फिर सेशन में जवाब पढ़ें और उसे खुद आगे भेजें।
next-lost-replies = चैनल जाँचें। जवाब किसके थे, यह देखने के लिए runvitals को गेटवे की मशीन पर चलाएँ।
next-job-undelivered = जॉब का चैनल और प्राप्तकर्ता जाँचें। फिर जॉब दोबारा चलाएँ।
next-job-stuck = गेटवे रीस्टार्ट करें। तब तक जॉब नहीं चलेगा।
next-job-overdue = जाँचें कि गेटवे चल रहा है और किसी दूसरे जॉब ने शेड्यूलर को रोक नहीं रखा है।
next-job-disabled = जिस त्रुटि से यह विफल हुआ, उसे ठीक करें, फिर जॉब दोबारा चालू करें।
next-channel-down = चैनल का टोकन या लॉगिन, और उसका नेटवर्क जाँचें। फिर चैनल रीस्टार्ट करें।
next-agent-degraded = गेटवे रोकें, एजेंट का डेटाबेस ठीक करें और गेटवे फिर से शुरू करें।
