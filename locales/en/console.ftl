### The console's frame, filters, table and connect form.
### $count chooses the plural form, and $n is the same number formatted for display.

product-name = runvitals

link-connecting = Connecting
link-loading = Loading
link-live = Live
link-old = Not updating
link-down = Disconnected
link-on-disk = On disk
link-saved = Saved file
link-demo = Demo
source-version = OpenClaw { $version }
source-updated = Updated { $ago }
source-sign-out = Sign out

notice-demo-title = Demo: these sessions are made up
notice-demo = To see your own, run runvitals where OpenClaw is set up, or give it your gateway’s address:
notice-saved = This is a saved listing, made { $ago }. It shows how things stood then.
notice-saved-undated = This file does not say when it was made, so it is judged as if it were current. If it is old, a run that was healthy then can look Stale.
notice-fallback = The gateway is down, so these sessions were read from its state directory, { $name }.
notice-frozen = These verdicts are frozen as of the last update, { $ago }.
notice-retry = Trying again in { $duration }.
notice-retrying = Trying again now.
copy = Copy
copied = Copied

outlook-attention =
    { $count ->
        [one] { $n } session needs attention
       *[other] { $n } sessions need attention
    }
outlook-all-clear = All clear
outlook-nothing-found-then = Nothing in this file needs attention
outlook-cannot-tell = Cannot tell whether all is well
outlook-loading = Reading sessions…
coverage-whole =
    { $count ->
        [one] { $n } session checked.
       *[other] All { $n } sessions checked.
    }
coverage-partial =
    { $count ->
        [one] { $n } session checked. There may be more.
       *[other] { $n } sessions checked. There may be more.
    }
coverage-unknown =
    { $count ->
        [one] { $n } has a status that runvitals does not know.
       *[other] { $n } have a status that runvitals does not know.
    }
coverage-empty = The source has no sessions.

filters-label = Filter by status
search-label = Search sessions
search-placeholder = Search key, label, agent, model
filters-clear = Clear filters
filters-hide-attention =
    { $count ->
        [one] The filters hide { $n } session that needs attention.
       *[other] The filters hide { $n } sessions that need attention.
    }

table-label = Sessions
column-status = Status
column-session = Session
column-reason = Why
column-model = Agent and model
column-activity = Last activity
table-no-match = No session matches the filters.
table-shown = Showing { $shown } of { $total }.
table-show-more = Show more

connect-title = Connect to your OpenClaw gateway
connect-intro = This page talks straight to the gateway, and asks only to read.
connect-url = Gateway address
connect-secret = Token or password
connect-secret-help = It goes only to this gateway and is not stored. This browser keeps a read-only device token instead.
connect-grace = Grace, in seconds
connect-grace-help = How long a running session may lack a live run before it is called Stale.
connect-submit = Connect
connect-url-malformed = That is not a gateway address. It should look like ws://127.0.0.1:18789.
connect-url-has-credentials = Take the user name and password out of the address, and enter the secret below.
connect-url-exposed = That would send the secret over the internet unencrypted. Use wss://, or the gateway’s private address.
