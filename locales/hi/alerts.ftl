alerts-failing = अलर्ट { $name } तक नहीं पहुँच रहे।
alerts-heartbeat-failing = हार्टबीट नहीं पहुँच रही।
alerts-fault-refused = उसने अनुरोध ठुकरा दिया।
alerts-fault-unreachable = उससे संपर्क नहीं हो पा रहा।
alerts-fault-timeout = उसने समय पर जवाब नहीं दिया।
alerts-fault-command = उसकी कमांड विफल रही।
alerts-fault-secret = उसका पता या टोकन इस्तेमाल नहीं किया जा सकता।
