### The connection doctor: a title and a fix for each problem.
### Where a fix has two wordings, "page" is for a page that connects straight to the gateway, and the other
### is for `runvitals serve`. A command or setting to copy may follow a fix.

unreachable-title = Cannot reach the gateway
unreachable-fix =
    { $place ->
        [page] Check the address, and that the gateway is running. On an HTTPS site, the browser must also be allowed to reach your local network. On the gateway’s machine, run:
       *[server] Check the address, and that the gateway is running. On its machine, run:
    }
untrusted-certificate-title = The gateway’s certificate is not trusted
untrusted-certificate-fix = If it is self-signed, start runvitals with --tls-fingerprint and the certificate’s SHA-256. On the gateway’s machine, this prints it:
not-a-gateway-title = That address is not an OpenClaw gateway
not-a-gateway-fix = Something answered, but not with OpenClaw’s handshake. Check the port, and that any proxy passes WebSockets on.
connection-lost-title = The connection to the gateway was lost
connection-lost-fix = It may be restarting. If it does not come back, run this on its machine:
unresponsive-title = The gateway stopped answering
unresponsive-fix = It may be overloaded, or this computer may have been asleep. If the gateway does not come back, run this on its machine:
starting-title = The gateway is still starting
gateway-busy-title = The gateway is not taking connections just now
starting-fix = There is nothing to do but wait.

token-missing-title = The gateway needs its token
token-rejected-title = The gateway rejected the token
give-token-fix =
    { $place ->
        [page] Enter the value of gateway.auth.token from the gateway’s openclaw.json.
       *[server] It is gateway.auth.token in the gateway’s openclaw.json. If this machine’s openclaw.json has a token for this gateway, correct it there. Otherwise set OPENCLAW_GATEWAY_TOKEN, and start runvitals again.
    }
password-missing-title = The gateway needs its password
password-rejected-title = The gateway rejected the password
give-password-fix =
    { $place ->
        [page] Enter the value of gateway.auth.password from the gateway’s openclaw.json.
       *[server] It is gateway.auth.password in the gateway’s openclaw.json. If this machine’s openclaw.json has a password for this gateway, correct it there. Otherwise set OPENCLAW_GATEWAY_PASSWORD, and start runvitals again.
    }
device-token-rejected-title = The gateway no longer accepts this device’s token
device-token-rejected-fix =
    { $place ->
        [page] It was revoked or replaced. Enter the gateway’s token or password to sign in again.
       *[server] It was revoked or replaced. Set OPENCLAW_GATEWAY_TOKEN or OPENCLAW_GATEWAY_PASSWORD, and start runvitals again.
    }
scope-mismatch-title = This device’s token does not allow what runvitals asks for
scope-mismatch-fix = The token itself is good. Connect once with the gateway’s token or password, and approve the request if one appears here:
secret-not-configured-title = The gateway has no token or password of its own
secret-not-configured-fix = Nobody can sign in until it has one. In its openclaw.json, set gateway.auth.token or gateway.auth.password to match gateway.auth.mode, and restart the gateway.
unauthorized-title = The gateway did not authorize this connection
unauthorized-fix = The token may not be at fault. Behind a proxy, check gateway.trustedProxies, and that the proxy’s user is allowed. The gateway’s log gives the reason:
verified-user-required-title = The gateway needs to know who is connecting
verified-user-required-fix = It gives roles to people, so a device’s token is not enough. Connect through its trusted proxy or Tailscale, or use the gateway’s token or password.
identity-header-required-title = The proxy did not tell the gateway who is connecting
identity-header-required-fix = Use the proxy’s address, not the gateway’s own, and check that the proxy adds its identity headers to WebSocket requests. A token cannot replace them.
tailscale-rejected-title = The gateway could not confirm your Tailscale identity
tailscale-rejected-fix = Use its Tailscale Serve address from a device that a person is signed in on, or use the gateway’s token or password. On both machines, check:
signature-rejected-title = The gateway rejected this device’s signature
signature-rejected-fix = The token is not at fault. If this lasts, check that the gateway’s clock is steady and that no proxy alters WebSocket messages, and update runvitals. The gateway’s log has more:
proxy-refused-title = The connection was turned away before the gateway’s handshake
proxy-refused-fix = A proxy in front of the gateway probably wants a sign-in. In this machine’s openclaw.json, set gateway.remote.url to this address and gateway.remote.edgeAuth to the proxy’s headers.
rate-limited-title = The gateway is refusing logins after too many failures
rate-limited-fix = Check the token or password, and wait a few minutes for the lockout to end.

pairing-required-title = This device needs to be paired
pairing-required-fix = Approve it on the gateway’s machine. runvitals then connects by itself.
origin-refused-title = The gateway does not allow this page’s origin
origin-refused-fix = Add { $origin } to gateway.controlUi.allowedOrigins in the gateway’s openclaw.json, beside any origins already there, and restart the gateway:
missing-scope-title = This device may not read sessions
missing-scope-fix = The gateway let it in without the operator.read scope. Find the device named runvitals, remove it, and connect again to pair it afresh:
protocol-mismatch-title = The gateway speaks another protocol version
protocol-mismatch-fix = The gateway expects protocol { $theirs }, and runvitals speaks { $ours }. Update whichever is older.
protocol-unknown-fix = The gateway does not accept protocol { $ours }, which runvitals speaks. Update whichever is older.
refused-title = The gateway refused the connection
list-failed-title = The gateway could not list its sessions
see-gateway-log-fix = Its log should say why. On its machine, run:

unreadable-title = The source cannot be read
unreadable-fix =
    { $place ->
        [page] The page that embeds this console must supply a sessions.list result.
       *[server] It may be in the middle of being written. It is read again whenever it changes.
    }
server-gone-title = Cannot reach runvitals
server-gone-fix = The program behind this page has stopped, or the network is down. This page reconnects by itself once runvitals is running:
link-expired-title = This browser is not signed in
link-expired-fix = It needs the link that runvitals printed at its latest start, or a link from “runvitals access add”. If you were signed in before, that access has ended.
