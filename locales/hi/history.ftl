database-damaged = runvitals का एक डेटाबेस खराब हो गया था, और हो सकता है उसके कुछ रिकॉर्ड खो गए हों। खराब फ़ाइल { $path } नाम से रखी है। यह सूचना हटाने के लिए उसे कहीं और ले जाएँ या मिटा दें।
database-disk-full = डिस्क भर गई है, इसलिए runvitals { $path } में नहीं लिख सकता। कुछ जगह खाली करें।
database-newer-version = { $path } को runvitals के नए वर्शन ने लिखा था, इसलिए उसे वैसा ही छोड़ा गया है। runvitals अपडेट करें।
database-unusable = runvitals { $path } में नहीं लिख सकता।
database-in-memory = निगरानी और अलर्ट जारी हैं। अगर यह ठीक होने से पहले runvitals बंद हुआ, तो इस बीच दर्ज हुई जानकारी खो जाएगी।
tab-history = इतिहास
history-off = डेमो या सेव की गई फ़ाइल के लिए कुछ दर्ज नहीं होता।
history-unavailable = इतिहास लोड नहीं हो सका, इसलिए जो दिख रहा है वह पुराना हो सकता है। फिर से कोशिश जारी है।
history-span = अवधि
history-chart = रन, नतीजे के हिसाब से
history-now = अभी
chart-gap = कुछ रन छूटे हो सकते हैं
history-begins = रिकॉर्ड सिर्फ़ { $time } के बाद से पूरा है।
history-failing-jobs = सबसे ज़्यादा विफल होने वाले जॉब
history-failing-sessions = सबसे ज़्यादा विफल होने वाले सेशन
history-failures =
    { $count ->
        [one] { $n } विफलता
       *[other] { $n } विफलताएँ
    }
history-events = क्या हुआ
history-new = आपके पिछली बार देखने ({ $ago }) के बाद से
history-earlier = इससे पहले
history-nothing = कोई विफलता, अलर्ट या निगरानी में अंतराल दर्ज नहीं हुआ।
history-more = और दिखाएँ
history-rest = और भी है। कमांड runvitals history --json पूरी सूची दिखाती है।
history-open = अभी हल नहीं हुआ।
history-resolved = { $duration } बाद हल हुआ।
history-acknowledged = { $name } ने देख लिया।
history-action = { $target }, { $name } द्वारा
history-prune = आर्काइव मिटाएँ
gap = अंतराल
gap-down = स्रोत पढ़ा नहीं जा सका (अवधि: { $duration })
gap-down-still = स्रोत अब भी पढ़ा नहीं जा रहा (अवधि: { $duration })
gap-stopped = runvitals { $duration } तक बंद रहा
gap-stopped-still = runvitals { $duration } से निगरानी नहीं कर रहा
gap-interrupted = runvitals या उसकी मशीन { $duration } तक ठप रही
gap-filled = इस दौरान के रन गेटवे के लॉग से जोड़े गए हैं। अलर्ट छूटे हो सकते हैं।
gap-unfilled = इस दौरान के रन और अलर्ट छूटे हो सकते हैं।
mark-help-shared = यह इस कंसोल के सभी उपयोगकर्ताओं के लिए, सेशन के अगले रन तक लागू रहेगा।
mark-refused = बदलाव सेव नहीं हो सका, इसलिए उसे पलट दिया गया।
