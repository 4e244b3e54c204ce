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
