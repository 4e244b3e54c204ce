filters-label = स्थिति से फ़िल्टर करें
search-label = सेशन खोजें
search-placeholder = नाम, कुंजी, मॉडल या त्रुटि खोजें
filters-more = फ़िल्टर
filters-clear = फ़िल्टर हटाएँ
filters-hide-attention =
    { $count ->
        [one] फ़िल्टर से { $n } ऐसा सेशन छिपा है जिस पर ध्यान देना ज़रूरी है।
       *[other] फ़िल्टर से { $n } ऐसे सेशन छिपे हैं जिन पर ध्यान देना ज़रूरी है।
    }
filters-matches =
    { $count ->
        [one] { $n } सेशन मेल खाता है।
       *[other] { $n } सेशन मेल खाते हैं।
    }
filter-only = सिर्फ़ { $value }
filter-exclude = { $value } को बाहर रखें
filter-excluded = { $value } को छोड़कर
filter-remove = यह फ़िल्टर हटाएँ
dimension-source = स्रोत
dimension-agent = एजेंट
dimension-kind = प्रकार
dimension-runtime = रनटाइम
table-label = सेशन
column-status = स्थिति
column-session = सेशन
column-reason = सारांश
column-model = एजेंट और मॉडल
column-activity = आखिरी गतिविधि
usage-running = { $duration } से चल रहा है
usage-ran = { $duration } चला
usage-tokens =
    { $count ->
        [one] { $n } टोकन
       *[other] { $n } टोकन
    }
table-no-match = कोई सेशन फ़िल्टर से मेल नहीं खाता।
table-select-all = मेल खाने वाले सभी सेशन चुनें
table-select = { $name } चुनें
table-group =
    { $count ->
        [one] { $n } मिलता-जुलता सेशन
       *[other] { $n } मिलते-जुलते सेशन
    }
selection-count =
    { $count ->
        [one] { $n } चुना गया
       *[other] { $n } चुने गए
    }
selection-clear = चयन हटाएँ
session-muted = म्यूट
session-muted-help = कॉन्फ़िग में यह सेशन म्यूट है, इसलिए इसके अलर्ट गिने नहीं जाते।
mark-acknowledge = देख लिया
mark-snooze = { $duration } के लिए स्नूज़ करें
mark-undo = फिर से अलर्ट करें
mark-acknowledged = देख लिया गया
mark-snoozed = { $time } तक स्नूज़ किया गया
mark-help = यह इसी ब्राउज़र में, सेशन के अगले रन तक लागू रहेगा।
detail-label = सेशन का विवरण
detail-gone = यह सेशन सूची में नहीं है। शायद इसे मिटा दिया गया है या आर्काइव कर दिया गया है।
detail-next = क्या करें
detail-nothing-to-do = कुछ करने की ज़रूरत नहीं है।
detail-read-only =
    { $place ->
        [page] यह कंसोल रीड-ओनली है। यहाँ से कार्रवाई करने के लिए साइन आउट करें और कार्रवाइयों की अनुमति देकर कनेक्ट करें।
       *[server] यह कंसोल रीड-ओनली है। यहाँ से कार्रवाई करने के लिए runvitals को --allow-actions के साथ चलाएँ।
    }
detail-stock-link = OpenClaw में खोलें
detail-evidence = सबूत
presence-present = मौजूद
presence-absent = मौजूद नहीं
presence-unknown = अज्ञात
clue-live-run = सक्रिय रन
clue-activity = runvitals को दिखी गतिविधि
clue-subagent = सक्रिय सब-एजेंट
clue-external = बाहरी रनटाइम (ACP)
clue-end = रन खत्म होने का रिकॉर्ड
clue-aborted = रन बीच में बंद किए जाने का रिकॉर्ड
clue-blocked = रन बेनतीजा रहने का रिकॉर्ड
clue-approval = लंबित मंज़ूरी
clue-question = लंबित सवाल
detail-facts = विवरण
fact-shown = दिखाई गई स्थिति
fact-stored = दर्ज स्थिति
fact-none = कोई नहीं
fact-rule = नियम
fact-started = रन शुरू हुआ
fact-ended = रन खत्म हुआ
fact-model = मॉडल
fact-session-id = सेशन ID
fact-channel = चैनल
fact-usage = खपत
fact-error = आखिरी त्रुटि
limit-grace = बिना सक्रिय रन के, “ठहरा हुआ” माने जाने तक
limit-silence = बिना इवेंट के, “खामोश” माने जाने तक
limit-external = बाहरी और बिना गतिविधि के, “अपुष्ट” माने जाने तक
detail-transitions = देखे गए बदलाव
detail-no-transitions = यह पेज खुलने के बाद से कोई नहीं।
detail-became = से बदलकर
detail-parent = पैरेंट सेशन
detail-children = चाइल्ड सेशन
detail-messages = हाल के संदेश
detail-no-messages = इसमें कोई संदेश नहीं है।
role-user = उपयोगकर्ता
role-assistant = असिस्टेंट
role-tool = टूल
role-other = सिस्टम
rows-left-out =
    { $count ->
        [one] { $n } सेशन अभी लोड नहीं हुआ है।
       *[other] { $n } सेशन अभी लोड नहीं हुए हैं।
    }
