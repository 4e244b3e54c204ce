### The words of alerts, which go to a phone or a chat, and of `runvitals alerts test`.
### $count chooses the plural form, and $n is the same number formatted for display.

# $title says what was wrong, such as "The job Backup is failing".
alert-resolved = Resolved: { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } thing is resolved
       *[other] { $n } things are resolved
    }
# Ends a list that is too long for one message.
alert-more = And { $n } more, which the console shows.
# Said when a cause is resolved. A line such as "Affected: 2 sessions" follows.
alert-effects-left = Some of what it stopped has not run well since.
# $duration is such as "30 min".
alert-flapping = This keeps coming back. You will next hear of it when it has stayed away for { $duration }.
# $name is the name or address of a source that is down.
alert-unwatched = runvitals cannot watch { $name } until this is fixed.
alert-start-host = Start NanoClaw. Until then, no message is answered.
alert-test-title = A test from runvitals
alert-test-text = Alerts will arrive here.

## The command and the log. A target is a place that alerts are sent to, and $name is what the config calls it.

alerts-sent = { $name }: sent
# $reason is a sentence.
alerts-not-sent = { $name }: not sent. { $reason }

## Errors. They begin in lower case, and "it" is the setting named just before. $example and $type are code.

alerts-none = the config has no alerts. Add one, such as { $example }
alerts-error-field = a target of the type { $type } takes no `{ $name }`
alerts-error-url = it must be an address that begins with https:// or http://
alerts-error-token = it must be ASCII, with no spaces
