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
gateway-busy-title = गेटवे अभी कनेक्शन नहीं ले रहा है
starting-fix = बस इंतज़ार करें।
token-missing-title = गेटवे को उसका टोकन चाहिए
token-rejected-title = गेटवे ने टोकन अस्वीकार कर दिया
give-token-fix =
    { $place ->
        [page] गेटवे की openclaw.json से gateway.auth.token का मान डालें।
       *[server] यह गेटवे की openclaw.json में gateway.auth.token का मान है। अगर इस मशीन की openclaw.json में इस गेटवे का टोकन है, तो उसे वहीं ठीक करें। वरना OPENCLAW_GATEWAY_TOKEN सेट करें और runvitals फिर से चलाएँ।
    }
password-missing-title = गेटवे को उसका पासवर्ड चाहिए
password-rejected-title = गेटवे ने पासवर्ड अस्वीकार कर दिया
give-password-fix =
    { $place ->
        [page] गेटवे की openclaw.json से gateway.auth.password का मान डालें।
       *[server] यह गेटवे की openclaw.json में gateway.auth.password का मान है। अगर इस मशीन की openclaw.json में इस गेटवे का पासवर्ड है, तो उसे वहीं ठीक करें। वरना OPENCLAW_GATEWAY_PASSWORD सेट करें और runvitals फिर से चलाएँ।
    }
device-token-rejected-title = गेटवे अब इस डिवाइस का टोकन स्वीकार नहीं करता
device-token-rejected-fix =
    { $place ->
        [page] इसे रद्द कर दिया गया है या बदल दिया गया है। फिर से साइन इन करने के लिए गेटवे का टोकन या पासवर्ड डालें।
       *[server] इसे रद्द कर दिया गया है या बदल दिया गया है। OPENCLAW_GATEWAY_TOKEN या OPENCLAW_GATEWAY_PASSWORD सेट करें और runvitals फिर से चलाएँ।
    }
scope-mismatch-title = इस डिवाइस का टोकन उसकी अनुमति नहीं देता जो runvitals माँग रहा है
scope-mismatch-fix = टोकन अपने आप में सही है। एक बार गेटवे के टोकन या पासवर्ड से कनेक्ट करें, और यहाँ कोई अनुरोध दिखे तो उसे मंज़ूरी दें:
secret-not-configured-title = गेटवे का अपना कोई टोकन या पासवर्ड नहीं है
secret-not-configured-fix = इसके बिना कोई साइन इन नहीं कर सकता। उसकी openclaw.json में gateway.auth.mode के मुताबिक gateway.auth.token या gateway.auth.password सेट करें और गेटवे रीस्टार्ट करें।
unauthorized-title = गेटवे ने इस कनेक्शन को अनुमति नहीं दी
unauthorized-fix = ज़रूरी नहीं कि गड़बड़ी टोकन में हो। प्रॉक्सी के पीछे हों, तो gateway.trustedProxies जाँचें और देखें कि प्रॉक्सी के यूज़र को अनुमति है। वजह गेटवे के लॉग में मिलेगी:
verified-user-required-title = गेटवे को जानना है कि कौन कनेक्ट कर रहा है
verified-user-required-fix = यह लोगों को भूमिकाएँ देता है, इसलिए डिवाइस का टोकन काफ़ी नहीं है। इसकी भरोसेमंद प्रॉक्सी या Tailscale से कनेक्ट करें, या गेटवे का टोकन या पासवर्ड इस्तेमाल करें।
identity-header-required-title = प्रॉक्सी ने गेटवे को नहीं बताया कि कौन कनेक्ट कर रहा है
identity-header-required-fix = गेटवे के बजाय प्रॉक्सी का पता इस्तेमाल करें, और देखें कि प्रॉक्सी WebSocket अनुरोधों में अपने पहचान वाले हेडर जोड़ती है। टोकन उनकी जगह नहीं ले सकता।
tailscale-rejected-title = गेटवे आपकी Tailscale पहचान की पुष्टि नहीं कर सका
tailscale-rejected-fix = इसका Tailscale Serve पता ऐसे डिवाइस से इस्तेमाल करें जिस पर किसी व्यक्ति ने साइन इन किया हो, या गेटवे का टोकन या पासवर्ड इस्तेमाल करें। दोनों मशीनों पर यह जाँचें:
signature-rejected-title = गेटवे ने इस डिवाइस का हस्ताक्षर अस्वीकार कर दिया
signature-rejected-fix = गड़बड़ी टोकन में नहीं है। अगर ऐसा ही रहे, तो देखें कि गेटवे की घड़ी ठीक चल रही है और कोई प्रॉक्सी WebSocket संदेश नहीं बदल रही, और runvitals अपडेट करें। ज़्यादा जानकारी गेटवे के लॉग में है:
proxy-refused-title = गेटवे के हैंडशेक से पहले ही कनेक्शन लौटा दिया गया
proxy-refused-fix = शायद गेटवे के आगे लगी प्रॉक्सी साइन इन माँग रही है। इस मशीन की openclaw.json में gateway.remote.url में यह पता और gateway.remote.edgeAuth में प्रॉक्सी के हेडर सेट करें।
rate-limited-title = कई विफल कोशिशों के बाद गेटवे लॉगिन नहीं करने दे रहा
rate-limited-fix = टोकन या पासवर्ड जाँचें और रोक हटने तक कुछ मिनट इंतज़ार करें।
pairing-required-title = इस डिवाइस को पेयर करना होगा
pairing-required-fix = गेटवे की मशीन पर इसे मंज़ूरी दें। फिर runvitals अपने आप कनेक्ट हो जाएगा।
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
server-gone-fix = इस पेज को चलाने वाला प्रोग्राम बंद हो गया है, या नेटवर्क नहीं चल रहा। runvitals के चलते ही यह पेज अपने आप फिर से कनेक्ट हो जाएगा:
link-expired-title = इस ब्राउज़र में साइन इन नहीं है
link-expired-fix = इसे वह लिंक चाहिए जो runvitals ने पिछली बार शुरू होने पर दिखाया था, या “runvitals access add” से बना लिंक। अगर आप पहले साइन इन थे, तो वह ऐक्सेस खत्म हो चुका है।
