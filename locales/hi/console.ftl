not-running = runvitals बंद हो गया है। फिर से कोशिश करने के लिए पेज रीलोड करें।
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n }?) runvitals
title-cannot-tell = (?) runvitals
close = बंद करें
cancel = रहने दें
tabs-label = व्यू
tab-overview = सारांश
tab-sessions = सेशन
tab-jobs = जॉब
tab-storage = स्टोरेज
link-connecting = कनेक्ट हो रहा है
link-loading = लोड हो रहा है
link-live = लाइव
link-old = अपडेट नहीं हो रहा
link-down = कनेक्शन टूटा
link-on-disk = डिस्क पर
link-saved = सेव की गई फ़ाइल
link-demo = डेमो
source-version = OpenClaw { $version }
source-updated = { $ago } अपडेट हुआ
source-sign-out = साइन आउट करें
notice-demo-title = डेमो: ये सेशन काल्पनिक हैं
notice-demo = अपने सेशन देखने के लिए runvitals को वहाँ चलाएँ जहाँ OpenClaw सेट अप है, या उसे अपने गेटवे का पता दें:
notice-saved = यह सेव की गई सूची { $ago } बनी थी। इसमें उस समय की स्थिति दिखती है।
notice-saved-undated = इस फ़ाइल में तारीख नहीं है, इसलिए इसकी स्थितियाँ अभी के समय से तय की गई हैं। अगर यह पुरानी है, तो उस समय ठीक चल रहा रन भी “ठहरा हुआ” दिख सकता है।
notice-fallback = गेटवे बंद है, इसलिए ये सेशन उसकी स्टेट डायरेक्टरी { $name } से पढ़े गए हैं।
notice-frozen = यह जानकारी पुरानी है। आखिरी अपडेट: { $ago }।
notice-retry = { $duration } में फिर कोशिश होगी।
notice-retrying = फिर से कोशिश जारी है।
opening-code-used = ब्राउज़र खोलने वाला वन-टाइम लिंक पहले ही इस्तेमाल हो चुका है। अगर यह आपने नहीं किया, तो इस मशीन पर किसी और के पास ऐक्सेस हो सकता है। “runvitals access revoke owner” चलाएँ, फिर runvitals को --no-open के साथ दोबारा शुरू करें।
copy = कॉपी करें
copied = कॉपी हो गया
outlook-set-aside =
    { $count ->
        [one] { $n } अलर्ट देख लिया गया या स्नूज़ किया गया है
       *[other] { $n } अलर्ट देख लिए गए या स्नूज़ किए गए हैं
    }
outlook-all-clear = सब ठीक है
outlook-nothing-found-then = इस फ़ाइल में किसी चीज़ पर ध्यान देने की ज़रूरत नहीं है
outlook-cannot-tell = कह नहीं सकते कि सब ठीक है या नहीं
outlook-loading = सेशन पढ़े जा रहे हैं…
coverage-whole =
    { $count ->
        [one] { $n } सेशन जाँचा गया।
       *[other] सभी { $n } सेशन जाँचे गए।
    }
coverage-partial =
    { $count ->
        [one] { $n } सेशन जाँचा गया। और भी हो सकते हैं।
       *[other] { $n } सेशन जाँचे गए। और भी हो सकते हैं।
    }
coverage-unknown =
    { $count ->
        [one] { $n } सेशन की स्थिति runvitals नहीं पहचानता।
       *[other] { $n } सेशन की स्थितियाँ runvitals नहीं पहचानता।
    }
coverage-empty = कोई सेशन नहीं है।
findings-label = अलर्ट
findings-show = अलर्ट दिखाएँ
finding-open = सेशन खोलें
finding-copy = कमांड कॉपी करें
finding-similar =
    { $count ->
        [one] { $n } सेशन में यह समस्या है
       *[other] { $n } सेशन में यह समस्या है
    }
finding-follow =
    { $count ->
        [one] { $n } अलर्ट इसी वजह से है
       *[other] { $n } अलर्ट इसी वजह से हैं
    }
finding-link-ended = यह लिंक जिस समस्या का है, वह खत्म हो चुकी है।
finding-link-unlisted = यह लिंक जिस समस्या का है, वह सूची में नहीं है, पर runvitals नहीं बता सकता कि वह खत्म हुई या नहीं।
show-more = और दिखाएँ ({ $n })
running-title = अभी चल रहे हैं
running-tool = { $tool } का इस्तेमाल कर रहा है
jobs-none = कोई जॉब शेड्यूल नहीं है।
jobs-unknown = इस स्रोत से जॉब पढ़े नहीं जा सके।
job-name = जॉब
job-last-run = पिछला रन
job-next-run = अगला रन
job-outcome-ok = सफल
job-outcome-error = विफल
job-outcome-skipped = छोड़ा गया
job-outcome-none = अभी कोई नहीं
job-due-in = { $duration } में
job-was-due = { $ago } चलना था
job-off = बंद है
job-unscheduled = शेड्यूल नहीं है
empty-hint = किसी एजेंट के चलते ही सेशन यहाँ दिखेंगे।
chart-title = { $span } की अवधि में हर सेशन का आखिरी रन
chart-bar = { $time } से। पूरा हुआ: { $done }। अधूरा: { $unfinished }। बेनतीजा: { $blocked }।
chart-unfinished = अधूरा
settings = सेटिंग
settings-language = भाषा
settings-language-auto = ब्राउज़र के अनुसार
settings-language-failed = वह भाषा लोड नहीं हो सकी, इसलिए कंसोल अंग्रेज़ी में है।
settings-theme = थीम
settings-theme-auto = सिस्टम के अनुसार
settings-theme-light = लाइट
settings-theme-dark = डार्क
settings-utc = समय UTC में दिखाएँ
settings-notify = नए अलर्ट की सूचना दें
settings-notify-denied = ब्राउज़र इस पेज को सूचनाएँ भेजने की अनुमति नहीं देता।
notification-title = { $status }: { $name }
keys-title = कीबोर्ड शॉर्टकट
keys-search = खोजें
keys-move = अगली या पिछली पंक्ति
keys-ends = पहली या आखिरी पंक्ति
keys-open = विवरण या समूह खोलें
keys-check = पंक्ति चुनें
keys-close = विवरण बंद करें या चयन हटाएँ
keys-help = यह सूची दिखाएँ
connect-title = अपने OpenClaw गेटवे से कनेक्ट करें
connect-intro = यह पेज सीधे गेटवे से जुड़ता है। जब तक आप कार्रवाइयों की अनुमति न दें, यह सिर्फ़ पढ़ने का ऐक्सेस माँगता है।
connect-url = गेटवे का पता
connect-secret = टोकन या पासवर्ड
connect-secret-help = यह सिर्फ़ इसी गेटवे को भेजा जाता है और सेव नहीं होता। यह ब्राउज़र ज़्यादा से ज़्यादा एक रीड-ओनली डिवाइस टोकन रखता है।
connect-grace = मोहलत, सेकंड में
connect-grace-help = “ठहरा हुआ” माने जाने से पहले कोई चालू सेशन कितनी देर बिना सक्रिय रन के रह सकता है।
connect-actions = कार्रवाइयों की अनुमति दें
connect-actions-help = मंज़ूरी के अनुरोध देखने और सेशन पर कार्रवाई करने के लिए एडमिन ऐक्सेस माँगता है। यह पेज रीलोड करने तक रहता है।
connect-submit = कनेक्ट करें
connect-url-malformed = यह गेटवे का पता नहीं है। पता ws://127.0.0.1:18789 जैसा होना चाहिए।
connect-url-has-credentials = पते से यूज़र नेम और पासवर्ड हटाएँ, और टोकन या पासवर्ड नीचे डालें।
connect-url-exposed = इससे टोकन या पासवर्ड इंटरनेट पर बिना एन्क्रिप्शन के जाएगा। wss:// या गेटवे का निजी पता इस्तेमाल करें।
