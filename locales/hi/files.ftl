open-file = फ़ाइल खोलें
open-title = सेव की गई फ़ाइल का प्रीव्यू
open-intro = फ़ाइलें इस पेज पर खींचकर छोड़ें, चुनें या उनका टेक्स्ट पेस्ट करें। आकलन इसी ब्राउज़र में होता है और कुछ भी अपलोड नहीं होता।
open-formats = sessions.list का नतीजा, openclaw sessions --json का आउटपुट, sessions.json स्टोर और runvitals के एक्सपोर्ट खोले जा सकते हैं।
open-pick = फ़ाइलें चुनें
open-paste-label = JSON पेस्ट करें
open-paste-submit = टेक्स्ट का प्रीव्यू देखें
pasted-text = पेस्ट किया गया टेक्स्ट
preview-close = प्रीव्यू बंद करें

file-error-title = { $name } को पढ़ा नहीं जा सकता
file-error-dismiss = खारिज करें
file-empty-fix = यह खाली है। इसे फिर से सेव करें और जाँचें कि इसे लिखने वाली कमांड सफल रही।
file-too-large-fix = यह { $megabytes } MB की सीमा से बड़ी है। इसका पाथ runvitals export को दें, एक बार में एक एजेंट के लिए।
file-too-many-rows-fix = इसमें 2,50,000 की सीमा से ज़्यादा पंक्तियाँ हैं। एक बार में एक एजेंट के सेशन सेव करें।
file-compressed-fix = यह कंप्रेस की हुई है। इसे अनपैक करें और अंदर की फ़ाइल खोलें।
file-several-listings-fix = इसमें एक से ज़्यादा सूचियाँ हैं। हर सूची को अलग फ़ाइल में सेव करें और उन्हें एक साथ खोलें।
file-cut-short-fix = यह अधूरी है। इसे दोबारा पूरा सेव या कॉपी करें।
file-not-json-fix = यह JSON नहीं है। JSON से पहले या बाद में जो कुछ भी हो, उसे हटा दें।
file-not-sessions-fix = यह JSON तो है, पर सेशन की सूची, सेशन स्टोर या एक्सपोर्ट नहीं है।
file-refusal-fix = इसमें सेशन नहीं, गेटवे का इनकार दर्ज है। उसकी वजह ठीक करें और फिर से सेव करें।
file-newer-export-fix = यह एक्सपोर्ट runvitals के नए वर्शन से बना है। इसे खोलने के लिए अपडेट करें।
file-database-fix = ब्राउज़र SQLite डेटाबेस को उसके लॉग के साथ नहीं पढ़ सकता। उसकी मशीन पर यह चलाएँ और इससे बनी फ़ाइल खोलें। अगर OpenClaw ~/.openclaw में नहीं है, तो उसकी स्टेट डायरेक्टरी या डेटाबेस का पाथ दें।
file-unreadable-fix = ब्राउज़र इसे पढ़ नहीं सका। अगर यह फ़ोल्डर है, तो इसके अंदर की फ़ाइलें चुनें।

as-of-label = आकलन का समय
as-of-grace = मोहलत, सेकंड में
as-of-reset = रीसेट करें
as-of-hint = समय या मोहलत बदलकर देखें कि किसे “ठहरा हुआ” माना जाएगा।
as-of-moved = काल्पनिक स्थिति: ये आकलन यहाँ चुने गए समय और मोहलत के लिए हैं, यह मानकर कि और कुछ नहीं हुआ।

export-menu = एक्सपोर्ट करें
export-snapshot = स्नैपशॉट (JSON)
export-redacted = बिना नामों का स्नैपशॉट (JSON)
export-csv = स्प्रेडशीट (CSV)

last-snapshot = इस ब्राउज़र में { $name } का स्नैपशॉट रखा है, जो { $ago } लिया गया था।
last-snapshot-open = पिछला स्नैपशॉट खोलें
last-snapshot-forget = इसे हटाएँ
