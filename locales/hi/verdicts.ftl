### Hindi. Model-translated, and not reviewed by a native speaker.
### Stale = ठहरा हुआ, Blocked = बेनतीजा, Waiting = जवाब का इंतज़ार, Failed = विफल,
### session = सेशन, run = रन, gateway = गेटवे, grace = मोहलत, archive = आर्काइव.

facet-stale = ठहरा हुआ
facet-blocked = बेनतीजा
facet-unknown = अज्ञात
facet-running = चल रहा है
facet-queued = कतार में
facet-failed = विफल
facet-timeout = समय समाप्त
facet-killed = बंद किया गया
facet-done = पूरा हुआ
facet-idle = निष्क्रिय
facet-waiting = जवाब का इंतज़ार
facet-unverified = अपुष्ट
facet-silent = खामोश
facet-recovering = रिकवरी जारी
facet-live = सक्रिय रन
facet-clock-skew = घड़ी में अंतर
confidence-probable = संभवतः

reason-live-run = गेटवे के मुताबिक एक रन सक्रिय है।
reason-live-events = इसका रन इवेंट भेज रहा है।
reason-live-request = इसके रन ने कुछ माँगा है, और वह अनुरोध अब भी लंबित है।
reason-unfinished-run = गेटवे कोई सक्रिय रन नहीं दिखाता, पर गेटवे शुरू होने के बाद एक रन शुरू हुआ था और ऑडिट लॉग में उसका खत्म होना दर्ज नहीं है।
reason-live-subagent = एक सब-एजेंट इसके लिए काम कर रहा है।
reason-external-runtime = ACP सेशन किसी दूसरी प्रोसेस में चल सकता है, इसलिए उसे कभी “ठहरा हुआ” नहीं माना जाता।
reason-within-grace = अभी कोई रन सक्रिय नहीं है, पर { $limit } की मोहलत खत्म नहीं हुई है।
reason-stale-proven = चालू दर्ज है, पर गेटवे पुष्टि करता है कि कुछ नहीं चल रहा। आखिरी गतिविधि: { $ago }।
reason-stale-unproven = चालू दर्ज है, पर कोई सक्रिय रन नहीं दिखा। आखिरी गतिविधि: { $ago }।
reason-stale-watched = चालू दर्ज है, पर { $limit } से ज़्यादा समय से कोई रन सक्रिय नहीं है।
reason-stale-undated = चालू दर्ज है, पर कोई सक्रिय रन नहीं दिखा।
reason-blocked-by-event = इसका पिछला रन बिना किसी उपयोगी नतीजे के खत्म हुआ।
reason-blocked-by-audit = ऑडिट लॉग के मुताबिक इसका पिछला रन बिना किसी उपयोगी नतीजे के खत्म हुआ।
reason-blocked-by-error-text = इसकी त्रुटि वही है जो OpenClaw बिना उपयोगी नतीजे के खत्म हुए रन पर देता है।
reason-stored-stale = स्रोत खुद इसे ठहरा हुआ बताता है।
reason-stored-blocked = स्रोत के मुताबिक इसका पिछला रन बिना किसी उपयोगी नतीजे के खत्म हुआ।
reason-stored-unknown = स्रोत ने “{ $word }” बताया है, जिसे runvitals का यह वर्शन नहीं पहचानता।
reason-stored-queued = इसका रन अपनी बारी के इंतज़ार में है।
reason-stored-failed = इसका पिछला रन विफल रहा।
reason-stored-interrupted = इसका पिछला रन बीच में टूट गया।
reason-stored-timeout = इसके पिछले रन की समय-सीमा खत्म हो गई।
reason-stored-killed = इसका पिछला रन पूरा होने से पहले बंद कर दिया गया।
reason-stored-done = इसका पिछला रन पूरा हुआ।
reason-stored-idle = कोई रन दर्ज नहीं है।

doubt-idleness-unproven = यह स्रोत साबित नहीं कर सकता कि कोई सेशन निष्क्रिय है।
doubt-no-time = इसकी पंक्ति में समय दर्ज नहीं है।
doubt-end-recorded = इसके रन का अंत दर्ज है, इसलिए हो सकता है यह किसी सब-एजेंट के लिए रुका हो।

waiting-for-approval = एक कमांड को मंज़ूरी का इंतज़ार है।
waiting-for-question = एक सवाल को जवाब का इंतज़ार है।
waiting-for-goal = इसका लक्ष्य किसी व्यक्ति की मदद के बिना आगे नहीं बढ़ सकता।
waiting-for-attention = एजेंट ने ध्यान देने को कहा है।
waiting-for-observer = गेटवे के ऑब्ज़र्वर के मुताबिक यह किसी व्यक्ति का इंतज़ार कर रहा है।
waiting-for-stuck = गेटवे के ऑब्ज़र्वर के मुताबिक यह अटक गया है।
flag-unverified-external = इसमें { $limit } से ज़्यादा समय से कोई गतिविधि नहीं दिखी।
flag-unverified-run = उस रन को शुरू हुए { $limit } से ज़्यादा समय हो गया है।
flag-unverified-subagent = हालाँकि इसकी सूची के सभी सब-एजेंट खत्म हो चुके हैं।
flag-silent = इसके रन ने { $limit } से ज़्यादा समय से कोई इवेंट नहीं भेजा।
flag-recovering = यह रीस्टार्ट के बाद की रिकवरी की कतार में है।
flag-live = फिर भी एक रन सक्रिय है।
flag-clock-skew = इसमें दर्ज समय भविष्य का है, यानी कहीं कोई घड़ी गलत है।

advice-stale = ज़रूरी नहीं कि क्रैश हुआ हो या काम खोया हो। संदेश भेजने से यह स्थिति हट जाती है। रीसेट से भी हटती है, पर तब बातचीत नए सिरे से शुरू होती है। रन बंद करने से यह नहीं हटती।
advice-waiting = यह जो माँग रहा है, वह यहाँ या OpenClaw में दें।
advice-unverified = जाँचें कि दूसरी प्रोसेस या सब-एजेंट का काम अब भी जारी है या नहीं।
advice-hidden-run = इसके ताज़ा संदेश पढ़कर देखें कि काम अब भी जारी है या नहीं। अगर यह अटक गया है, तो गेटवे रीस्टार्ट करें: “रन बंद करें” का इस रन पर असर नहीं होता।
advice-silent = लंबी टूल कॉल में इतनी खामोशी हो सकती है। अगर रन अटक गया है, तो उसे बंद करें।
