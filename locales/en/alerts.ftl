### Alerts that do not get through. A target is a place that alerts are sent to, and $name is what the config calls it.

alerts-failing = Alerts are not reaching { $name }.
# The heartbeat is a regular request to an outside service, which raises an alarm when the requests stop.
alerts-heartbeat-failing = The heartbeat is not getting through.

## Why. "It" is the target. A technical detail may follow.

alerts-fault-refused = It refused the request.
alerts-fault-unreachable = It cannot be reached.
alerts-fault-timeout = It did not answer in time.
alerts-fault-command = Its command failed.
alerts-fault-secret = Its address or token cannot be used.
