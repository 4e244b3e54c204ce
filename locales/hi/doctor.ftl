unreachable-title = गेटवे से संपर्क नहीं हो पा रहा
unreachable-fix =
    { $place ->
        [page] पता जाँचें और देखें कि गेटवे चल रहा है। HTTPS साइट पर ब्राउज़र को आपके लोकल नेटवर्क तक पहुँचने की अनुमति भी चाहिए। गेटवे की मशीन पर चलाएँ:
       *[server] पता जाँचें और देखें कि गेटवे चल रहा है। उसकी मशीन पर चलाएँ:
    }
untrusted-certificate-title = गेटवे का सर्टिफ़िकेट भरोसेमंद नहीं है
untrusted-certificate-fix = अगर यह सेल्फ़-साइन्ड है, तो runvitals को --tls-fingerprint और सर्टिफ़िकेट के SHA-256 के साथ चलाएँ। गेटवे की मशीन पर यह कमांड उसे दिखाती है:
not-a-gateway-title = यह पता OpenClaw गेटवे का नहीं है
not-a-gateway-fix = जवाब तो आया, पर वह OpenClaw का हैंडशेक नहीं था। पोर्ट जाँचें, और कोई प्रॉक्सी हो तो देखें कि वह WebSocket को आगे भेजती है।
connection-lost-title = गेटवे से कनेक्शन टूट गया
connection-lost-fix = शायद वह रीस्टार्ट हो रहा है। अगर वह वापस न आए, तो उसकी मशीन पर यह चलाएँ:
unresponsive-title = गेटवे ने जवाब देना बंद कर दिया
unresponsive-fix = शायद उस पर ज़्यादा लोड है, या यह कंप्यूटर स्लीप मोड में था। अगर वह वापस न आए, तो उसकी मशीन पर यह चलाएँ:
starting-title = गेटवे अभी शुरू हो रहा है
starting-fix = बस इंतज़ार करें।

token-missing-title = गेटवे को उसका टोकन चाहिए
token-rejected-title = गेटवे ने टोकन अस्वीकार कर दिया
password-missing-title = गेटवे को उसका पासवर्ड चाहिए
password-rejected-title = गेटवे ने पासवर्ड अस्वीकार कर दिया
device-token-rejected-title = गेटवे अब इस डिवाइस का टोकन स्वीकार नहीं करता
device-token-rejected-fix =
    { $place ->
        [page] इसे रद्द कर दिया गया है या बदल दिया गया है। फिर से साइन इन करने के लिए गेटवे का टोकन या पासवर्ड डालें।
       *[server] इसे रद्द कर दिया गया है या बदल दिया गया है। OPENCLAW_GATEWAY_TOKEN या OPENCLAW_GATEWAY_PASSWORD सेट करें और runvitals फिर से चलाएँ।
    }
rate-limited-title = कई विफल कोशिशों के बाद गेटवे लॉगिन नहीं करने दे रहा
rate-limited-fix = टोकन या पासवर्ड जाँचें और रोक हटने तक कुछ मिनट इंतज़ार करें।

pairing-required-title = इस डिवाइस को पेयर करना होगा
pairing-required-fix = गेटवे की मशीन पर इसे मंज़ूरी दें। फिर अगली कोशिश में कनेक्शन हो जाएगा।
origin-refused-title = गेटवे इस पेज के ऑरिजिन को अनुमति नहीं देता
origin-refused-fix = गेटवे की openclaw.json में gateway.controlUi.allowedOrigins में, पहले से मौजूद ऑरिजिन के साथ { $origin } जोड़ें और गेटवे रीस्टार्ट करें:
missing-scope-title = इस डिवाइस को सेशन पढ़ने की अनुमति नहीं है
missing-scope-fix = गेटवे ने इसे operator.read स्कोप के बिना प्रवेश दिया है। runvitals नाम का डिवाइस ढूँढकर हटाएँ, फिर नए सिरे से पेयर करने के लिए दोबारा कनेक्ट करें:
protocol-mismatch-title = गेटवे का प्रोटोकॉल वर्शन अलग है
protocol-mismatch-fix = गेटवे को प्रोटोकॉल { $theirs } चाहिए, जबकि runvitals { $ours } इस्तेमाल करता है। दोनों में जो पुराना हो, उसे अपडेट करें।
protocol-unknown-fix = गेटवे प्रोटोकॉल { $ours } स्वीकार नहीं करता, जिसे runvitals इस्तेमाल करता है। दोनों में जो पुराना हो, उसे अपडेट करें।
refused-title = गेटवे ने कनेक्शन अस्वीकार कर दिया
list-failed-title = गेटवे अपने सेशन की सूची नहीं दे सका
see-gateway-log-fix = वजह उसके लॉग में मिलनी चाहिए। उसकी मशीन पर चलाएँ:

unreadable-title = स्रोत पढ़ा नहीं जा सकता
unreadable-fix =
    { $place ->
        [page] इस कंसोल को एम्बेड करने वाले पेज को sessions.list का नतीजा देना होगा।
       *[server] शायद यह अभी लिखा जा रहा है। हर बदलाव पर इसे दोबारा पढ़ा जाता है।
    }
server-gone-title = runvitals से संपर्क नहीं हो पा रहा
server-gone-fix = इस पेज को चलाने वाला प्रोग्राम बंद हो गया है, या नेटवर्क नहीं चल रहा। उसे फिर से चलाएँ और उसका दिखाया लिंक खोलें:
link-expired-title = इस पेज के लिए runvitals का दिखाया लिंक चाहिए
link-expired-fix = हर बार शुरू होने पर नया लिंक बनता है, जिसके अंत में #token=… होता है। टर्मिनल से सबसे नया लिंक खोलें।
