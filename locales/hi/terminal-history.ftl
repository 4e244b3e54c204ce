terminal-history-none = { $path } में कुछ दर्ज नहीं हुआ है। इतिहास तभी दर्ज होता है जब runvitals serve चल रहा हो।
terminal-history-unreadable = { $path } में रखा इतिहास पढ़ा नहीं जा सकता
terminal-history-unwritten = इतिहास लिखा नहीं जा सका, फिर से कोशिश होगी: { $error }
terminal-history-too-short = यह एक दिन या उससे ज़्यादा होना चाहिए, जैसे 90d
terminal-history-too-small = यह 1mb या उससे ज़्यादा होना चाहिए, जैसे 100mb
