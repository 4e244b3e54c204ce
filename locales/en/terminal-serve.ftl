### What `runvitals serve`, `runvitals access` and `runvitals service` print.
### Leave commands, options and config keys such as serve.url in English, and so too the words owner, viewer and operator in them.

## runvitals serve

serve-watching = Watching { $source }.
serve-demo = Showing the demo: its sessions are made up.
serve-how-to-stop = Press Ctrl+C to stop.
serve-address = The console is at { $url }. For a link that signs you in, run: runvitals access add NAME --role operator
serve-actions-on = Actions are on. Anyone with this launch’s link or an operator’s link can reset and delete sessions, and approve commands.
serve-exposed = Other machines can reach this port, and it is not encrypted. Keep the link to yourself.
serve-no-browser = Could not open a browser. Open the link above.
serve-stopped = runvitals has stopped.
# A line of the log. $name is a person. $action and $ending are English ids, such as reset and done.
serve-action = { $name } ran { $action } on { $target }: { $ending }
# Shown in a browser. $name is a host name.
serve-host-refused = runvitals does not answer to this address. If the address is yours, as behind a proxy, start runvitals with --allow-host { $name } or set serve.url in its config.

## Errors. One that begins in lower case follows "error:", and a colon and its cause may follow it.

serve-cannot-listen = cannot listen on { $address }
serve-bad-config = cannot use the serve key of the config
serve-bad-url = it must be an address such as https://vitals.example.com, with no user name, ? or #
serve-nothing-to-watch = no OpenClaw was found. Name the sources in the config.
serve-no-page = this program was built without its page. Build it with: cargo xtask build

## runvitals access. $name is a person or a device. $role is the English word viewer or operator.

access-added = This link signs a browser in as { $name } ({ $role }) until you revoke it. It cannot be shown again.
access-only-here = Its address works only on this machine. For another device, set serve.url in the config.
access-revoked = Revoked the link of { $name }, and signed out every browser that used it.
access-owner-revoked = Revoked the link that serve printed, and signed out every browser that used one. Start serve again for a new link.
access-column-name = Name
access-column-role = Role
# Above the number of browsers that are signed in.
access-column-browsers = Browsers
# Above a time such as "3 days ago".
access-column-added = Added
access-bad-name = a name needs 1 to { $most } characters, and no invisible ones
access-name-taken = the name { $name } is taken. Choose another, or revoke its link first.
access-no-such-name = no link has that name. To see the names, run: runvitals access list
access-cannot-read = cannot read { $path } (deleting it revokes every link)
access-cannot-save = cannot save { $path }
access-newer = it needs a newer runvitals

## runvitals service. The service is runvitals serve, kept running by the operating system.

service-running = The service is running.
service-stopped = The service is installed, but it is not running.
service-not-installed = The service is not installed. To install it, run: runvitals service install
service-removed = The service is removed. Your config, history and links are kept.
service-log = To read its log, run: { $command }
service-no-linger = The service will run only while you are logged in. To start it at boot, run: { $command }
# $name is an environment variable.
service-secret-left-out = The service does not get { $name } from this shell. If OpenClaw’s own files do not have that secret, add it to the runvitals config.
service-from-npx = This copy of runvitals is in the cache of npx, and the service stops working if that is cleared. Install runvitals for good, then install the service again.
service-bad-config = the service could not use its config (it gets no secrets from this shell’s variables)
service-bad-path = the path { $path } is not valid Unicode
service-unsupported = a service needs systemd or launchd. Have your own service manager run: runvitals serve --service
service-manager-failed = the service manager failed
