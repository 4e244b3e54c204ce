terminal-ago = { $duration } पहले
terminal-second = { $n } से॰
terminal-minute = { $n } मि॰
terminal-hour = { $n } घं॰
terminal-day =
    { $count ->
        [one] { $n } दिन
       *[other] { $n } दिन
    }
terminal-probable = { $status } (संभवतः)
terminal-connected = कनेक्ट हो गया। सेशन: { $n }।
column-label = लेबल
check-none-found = कुछ नहीं मिला
check-outdated = सूची मोहलत की अवधि से पुरानी है, इसलिए हो सकता है इस बीच कोई रन “ठहरा हुआ” स्थिति में आ गया हो।
terminal-hidden =
    { $count ->
        [one] आपके फ़िल्टर से { $n } अलर्ट छिपा है।
       *[other] आपके फ़िल्टर से { $n } अलर्ट छिपे हैं।
    }
terminal-next = अगला कदम: { $step }
terminal-more =
    { $count ->
        [one] ऐसा { $n } और है, जो --json में दिखता है।
       *[other] ऐसे { $n } और हैं, जो --json में दिखते हैं।
    }
check-matches =
    { $count ->
        [one] { $n } चीज़ --fail-on से मेल खाती है
       *[other] { $n } चीज़ें --fail-on से मेल खाती हैं
    }
terminal-reading = { $name } से सेशन पढ़े जा रहे हैं
terminal-listening = एक ही टूल को कई बार कॉल कर चुके रन पर नज़र रखी जा रही है
terminal-awaiting-audit = अभी-अभी विफल हुए रन के ऑडिट रिकॉर्ड का इंतज़ार है
