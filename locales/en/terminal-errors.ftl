### The program's errors. One line joins several with colons, from the general to the exact:
### "error: cannot use the config a.json5: sources[0]: token: its variable is not set".
### So they begin in lower case and end with no full stop, and "it" is the file or the setting named just before.
### Keep as they are: SOURCE, options such as --demo, settings, paths, and anything in quotes or backticks.

terminal-error = error: { $text }
terminal-note = note: { $text }
# $name is a path, an address or a setting.
error-cannot-read = cannot read { $name }
error-cannot-use = cannot use { $name }
error-config = cannot use the config { $path }
error-output = cannot write to standard output

## Sources

error-no-openclaw = no OpenClaw was found on this machine. Give a SOURCE, or try --demo
error-all-down = no source could be read
error-given-twice = the source { $name } is given twice
error-sources-in-config = the config names the sources, so there can be no SOURCE, --demo or --tls-fingerprint
error-one-fingerprint = --tls-fingerprint is for one gateway. Give each its own tlsFingerprint in a --config file
error-unencrypted = { $address } would send the gateway’s secret over the internet unencrypted. Use wss:// or an SSH tunnel. If that host is on a private network, set { $variable }=1
error-not-an-address = a gateway’s address looks like ws://127.0.0.1:18789
error-address-has-login = a gateway’s address cannot hold a user name or password
# Whole sentences, after an error about something typed on the command line.
error-not-shown = What you typed is not shown, in case it holds a secret.
error-address-hint = A gateway’s address needs its port, or wss://.

## Files

error-empty = it is empty
error-damaged = it is damaged
error-not-a-file = it is not a file
error-too-large = it is larger than the limit of { $megabytes } MB
error-newer-version = it is in format version { $version }, which needs a newer runvitals
error-not-json5 = it is not valid JSON5
error-includes = its includes form a circle, or are nested too deeply
error-json5-or-includes = it is not valid JSON5, or its includes form a circle
error-database = it is a SQLite database. To read it, give its path as the SOURCE
error-unknown-database = runvitals does not know this kind of database. Check the path, or update runvitals
# $paths is a list.
error-no-store = it holds no OpenClaw session store, and is not a NanoClaw checkout. It has none of these: { $paths }
error-broken-link = { $link } is a link to { $target }, which is not there. Mount its disk, or fix the link
error-missing-store = OpenClaw keeps sessions here, but the file is missing. Check that its disk is mounted
error-outside-copy = this state directory is a copy, and the session store was kept outside it. Give a copy of the store as a SOURCE
error-unknown-store-path = session.store depends on the gateway’s variables or working directory. Give the store’s path as the SOURCE
error-device-key = cannot use the device key { $path } (delete it to pair again)
note-device-key-unsaved = cannot save { $path }, so you will have to pair again next time

## The values of settings and options

error-not-text = it must be text, in quotes
error-not-a-list = it must be a list
# An object in the sense of JSON.
error-not-an-object = it must be an object
error-not-single = it must be a single value
error-not-a-number = it must be a whole number in the allowed range
error-not-a-port = it must be a port number
# Both are code, and $first may be several choices with commas between them.
error-either = it must be { $first } or { $last }
# $env and $file are code.
error-not-a-secret = it must be text, { $env } or { $file }
error-unknown-field = unknown field `{ $name }`, expected one of { $known }
error-missing-field = missing field `{ $name }`
error-not-a-duration = write it like 90s, 5m or 1h
error-not-a-time = give epoch milliseconds, or a time with its zone such as 2026-09-21T14:13:20Z
error-time-in-seconds = this time is in seconds, and must be in milliseconds
error-not-a-fingerprint = it must be a SHA-256, in 64 hexadecimal digits
error-loop-calls = it must be a whole number, 2 or more
error-no-version = it must be an object with `version: { $version }`
error-no-sources = it must list at least one source
error-bad-name = it cannot hold a slash or a control character
error-url-or-path = it needs either a `url` or a `path`
error-path-with-secret = a `path` takes no `token`, `password` or `tlsFingerprint`
error-url-in-path = a gateway’s address goes in `url`
error-weak-token = it must be at least { $length } characters of ASCII, with no spaces

## Secrets, and OpenClaw's config. A variable is an environment variable.

error-variable-unset = its variable is not set
error-needs-variable = it needs the variable { $variable }, which is not set
error-secret-file = its file cannot be read
error-not-a-reference = it is neither text nor a reference to a secret
error-no-provider = secrets.providers has no file provider for it
error-no-secret-at-id = its file has no text at its `id`
error-only-openclaw = only OpenClaw can fetch a secret with source "{ $source }", and runvitals needs "env" or "file"
error-no-remote-url = gateway.mode is "remote", but gateway.remote.url is not set
error-headers-unencrypted = these headers are sent only over wss://
error-bad-header = a header needs a plain name, and a value that is one line of ASCII
# $error says why a secret in the config cannot be used.
note-using-variable = { $error }. Using { $variable } instead.
note-set-variable = { $error }. Set { $variable } instead.
note-profile-port = this profile sets no port, so runvitals worked one out from its name. OpenClaw before 2026.8.2 listens on { $port } instead. If yours does, set gateway.port or OPENCLAW_GATEWAY_PORT.
