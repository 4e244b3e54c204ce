plugin-agent-sees-part = हो सकता है इस एजेंट को सभी सेशन न दिखें। सबको जाँचने के लिए { $command } चलाएँ।
