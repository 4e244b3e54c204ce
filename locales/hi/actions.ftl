action-messages = संदेश लोड करें
action-send = संदेश भेजें
action-abort = रन बंद करें
action-reset = रीसेट करें
action-archive = आर्काइव करें
action-delete = मिटाएँ
action-approve = एक बार मंज़ूरी दें
action-deny = नामंज़ूर करें
action-answer = जवाब दें
confirm-send-title =
    { $count ->
        [one] { $n } सेशन को संदेश भेजें
       *[other] { $n } सेशन को संदेश भेजें
    }
confirm-send-effect = एजेंट इसका जवाब देगा और अपने टूल भी चला सकता है। /reset जैसा संदेश भी टेक्स्ट के रूप में जाता है, कमांड के रूप में कभी नहीं।
confirm-send-label = संदेश
confirm-abort-title =
    { $count ->
        [one] { $n } रन बीच में बंद करें?
       *[other] { $n } रन बीच में बंद करें?
    }
confirm-abort-loses = अधूरा जवाब खो जाएगा, और कतार में लगे संदेश भी खो सकते हैं। एजेंट जो काम कर चुका है, उसे पलटा नहीं जाएगा।
confirm-recover-title =
    { $count ->
        [one] { $n } सेशन रिकवर करें?
       *[other] { $n } सेशन रिकवर करें?
    }
confirm-reset-title =
    { $count ->
        [one] { $n } सेशन रीसेट करें?
       *[other] { $n } सेशन रीसेट करें?
    }
confirm-reset-effect = एजेंट अब तक की बातचीत खो देगा और नए सिरे से शुरू करेगा। इसे पलटा नहीं जा सकता।
confirm-archive-title =
    { $count ->
        [one] { $n } सेशन आर्काइव करें?
       *[other] { $n } सेशन आर्काइव करें?
    }
confirm-archive-stops = आर्काइव किया गया सेशन नया काम नहीं लेता, और runvitals उस पर नज़र नहीं रखता। OpenClaw उसकी बातचीत वापस ला सकता है।
confirm-delete-title =
    { $count ->
        [one] { $n } सेशन मिटाएँ?
       *[other] { $n } सेशन मिटाएँ?
    }
confirm-delete-effect = सेशन और उसकी सेटिंग मिट जाएँगी, और बातचीत सिर्फ़ आर्काइव फ़ाइल के रूप में बचेगी। इसे पलटा नहीं जा सकता।
confirm-recheck = जो सेशन इस बीच बदल गया हो, उसे छोड़ दिया जाता है।
confirm-unproven = हो सकता है यहाँ अब भी कुछ चल रहा हो, और इससे वह बीच में बंद हो जाए।
confirm-left-out =
    { $count ->
        [one] चुना गया { $n } सेशन शामिल नहीं है: यह कार्रवाई उस पर लागू नहीं होती, या बहुत ज़्यादा सेशन चुने गए हैं।
       *[other] चुने गए { $n } सेशन शामिल नहीं हैं: यह कार्रवाई उन पर लागू नहीं होती, या बहुत ज़्यादा सेशन चुने गए हैं।
    }
confirm-checking = जाँचा जा रहा है कि इसका असर और किस पर पड़ेगा…
confirm-tick-to-include =
    { $count ->
        [one] { $n } सेशन में कोई जॉब या वर्कट्री है। नीचे टिक न करने पर वह शामिल नहीं होगा।
       *[other] { $n } सेशन में कोई जॉब या वर्कट्री है। इनमें से सिर्फ़ वही शामिल होंगे जिन पर आप नीचे टिक करेंगे।
    }
loss-disables-jobs = इसके शेड्यूल किए गए जॉब रुक जाएँगे। हो सकता है सेशन वापस लाने पर वे फिर चालू न हों।
loss-removes-worktree = इसका git वर्कट्री मिट जाएगा।
batch-progress = { $total } में से { $done }
batch-stop = रोकें
total-send =
    { $count ->
        [one] { $n } भेजा गया
       *[other] { $n } भेजे गए
    }
total-abort =
    { $count ->
        [one] { $n } बंद किया गया
       *[other] { $n } बंद किए गए
    }
total-recover =
    { $count ->
        [one] { $n } रिकवर किया गया
       *[other] { $n } रिकवर किए गए
    }
total-reset =
    { $count ->
        [one] { $n } रीसेट किया गया
       *[other] { $n } रीसेट किए गए
    }
total-archive =
    { $count ->
        [one] { $n } आर्काइव किया गया
       *[other] { $n } आर्काइव किए गए
    }
total-delete =
    { $count ->
        [one] { $n } मिटाया गया
       *[other] { $n } मिटाए गए
    }
total-refused = { $n } अस्वीकृत
total-unanswered = { $n } का जवाब नहीं आया
total-skipped =
    { $count ->
        [one] { $n } छोड़ा गया
       *[other] { $n } छोड़े गए
    }
total-not-sent =
    { $count ->
        [one] { $n } नहीं भेजा गया
       *[other] { $n } नहीं भेजे गए
    }
total-list = { $first }, { $next }
ending-done = हो गया
ending-came-alive = छोड़ा गया: इस बीच एक रन शुरू हो गया।
ending-replaced = छोड़ा गया: इस बीच सेशन रीसेट हो गया या उसकी जगह दूसरा आ गया।
ending-gone = छोड़ा गया: यह अब मौजूद नहीं है।
ending-run-ended = छोड़ा गया: वह रन पहले ही खत्म हो चुका है।
ending-already-running = छोड़ा गया: जॉब पहले से चल रहा है।
ending-not-needed = छोड़ा गया: यह पहले ही ठीक हो चुका है।
ending-unsuitable = छोड़ा गया: इस बीच जॉब बदल गया।
ending-did-not-start = गेटवे ने इसे शुरू नहीं किया।
ending-not-resumed = सेशन रिकवर हो गया, पर उसका काम दोबारा शुरू नहीं हुआ।
ending-would-disable-jobs = छोड़ा गया: इससे शेड्यूल किया गया एक जॉब रुक जाता।
ending-would-remove-worktree = छोड़ा गया: इससे एक git वर्कट्री मिट जाता।
ending-unavailable = गेटवे अभी ये संदेश नहीं दिखा सकता।
ending-not-allowed = अस्वीकृत: इस कंसोल को इसकी अनुमति नहीं है।
ending-refused = गेटवे ने मना कर दिया।
ending-not-sent = भेजा नहीं गया, इसलिए कुछ नहीं बदला।
ending-unanswered = गेटवे ने जवाब नहीं दिया। दोबारा कोशिश करने से पहले जाँचें कि काम हुआ या नहीं।
requests-title = आपके जवाब का इंतज़ार
request-command = यह कमांड चलाएँ?
request-directory = डायरेक्टरी:
request-host = यहाँ चलेगी:
request-node = इस नोड पर चलेगी:
request-approval = इसे मंज़ूरी दें?
request-question = एजेंट का एक सवाल है
request-time-left = बचा समय: { $duration }
request-expired = इसका समय खत्म हो गया
request-own-answer = आपका अपना जवाब
request-secret = इसमें गोपनीय जानकारी माँगी गई है, इसलिए OpenClaw में जवाब दें।
request-incomplete = पहले सभी सवालों के जवाब दें।
