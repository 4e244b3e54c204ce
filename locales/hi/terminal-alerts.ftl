alert-resolved = हल हुआ: { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } समस्या हल हो गई
       *[other] { $n } समस्याएँ हल हो गईं
    }
alert-more = इनके अलावा { $n } और, कंसोल में देखें।
alert-effects-left = इसकी वजह से जो काम रुके थे, उनमें से कुछ तब से ठीक से नहीं चले हैं।
alert-flapping = यह समस्या बार-बार लौट रही है। इसकी अगली सूचना तब मिलेगी जब यह { $duration } तक न लौटे।
alert-unwatched = जब तक यह ठीक न हो, runvitals { $name } पर नज़र नहीं रख सकता।
alert-start-host = NanoClaw शुरू करें। तब तक किसी संदेश का जवाब नहीं जाएगा।
alert-test-title = runvitals का टेस्ट संदेश
alert-test-text = अलर्ट यहाँ आएँगे।
alerts-sent = { $name }: भेजा गया
alerts-not-sent = { $name }: नहीं भेजा गया। { $reason }
alerts-none = कॉन्फ़िग में कोई अलर्ट सेट नहीं है। एक जोड़ें, जैसे { $example }
alerts-error-field = { $type } प्रकार के गंतव्य में `{ $name }` नहीं दिया जा सकता
alerts-error-url = यह https:// या http:// से शुरू होने वाला पता होना चाहिए
alerts-error-token = यह ASCII में, बिना स्पेस के होना चाहिए
