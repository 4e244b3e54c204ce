unreachable-title = 无法连接到网关
unreachable-fix =
    { $place ->
        [page] 请检查地址，并确认网关正在运行。在 HTTPS 站点上，还需允许浏览器访问本地网络。请在网关所在的机器上运行：
       *[server] 请检查地址，并确认网关正在运行。请在网关所在的机器上运行：
    }
untrusted-certificate-title = 网关的证书不受信任
untrusted-certificate-fix = 如果是自签名证书，请在启动 runvitals 时用 --tls-fingerprint 指定证书的 SHA-256。在网关所在的机器上运行以下命令可获取该值：
not-a-gateway-title = 该地址不是 OpenClaw 网关
not-a-gateway-fix = 收到了响应，但不是 OpenClaw 的握手。请检查端口；如有代理，请确认它会转发 WebSocket。
connection-lost-title = 与网关的连接已断开
connection-lost-fix = 网关可能正在重启。如果一直未恢复，请在其所在的机器上运行：
unresponsive-title = 网关已停止响应
unresponsive-fix = 可能是网关过载，或本机曾进入睡眠。如果一直未恢复，请在网关所在的机器上运行：
starting-title = 网关仍在启动
gateway-busy-title = 网关暂时不接受连接
starting-fix = 无需操作，稍候即可。
token-missing-title = 网关需要令牌
token-rejected-title = 网关拒绝了该令牌
give-token-fix =
    { $place ->
        [page] 请输入网关的 openclaw.json 中 gateway.auth.token 的值。
       *[server] 令牌是网关的 openclaw.json 中 gateway.auth.token 的值。如果本机的 openclaw.json 中有此网关的令牌，请在那里更正。否则请设置 OPENCLAW_GATEWAY_TOKEN，然后重新启动 runvitals。
    }
password-missing-title = 网关需要密码
password-rejected-title = 网关拒绝了该密码
give-password-fix =
    { $place ->
        [page] 请输入网关的 openclaw.json 中 gateway.auth.password 的值。
       *[server] 密码是网关的 openclaw.json 中 gateway.auth.password 的值。如果本机的 openclaw.json 中有此网关的密码，请在那里更正。否则请设置 OPENCLAW_GATEWAY_PASSWORD，然后重新启动 runvitals。
    }
device-token-rejected-title = 网关不再接受此设备的令牌
device-token-rejected-fix =
    { $place ->
        [page] 该令牌已被吊销或替换。请输入网关的令牌或密码重新登录。
       *[server] 该令牌已被吊销或替换。请设置 OPENCLAW_GATEWAY_TOKEN 或 OPENCLAW_GATEWAY_PASSWORD，然后重新启动 runvitals。
    }
scope-mismatch-title = 此设备的令牌不具备 runvitals 请求的权限
scope-mismatch-fix = 令牌本身有效。请用网关的令牌或密码连接一次；如果这里出现请求，请批准：
secret-not-configured-title = 网关自身未设置令牌或密码
secret-not-configured-fix = 设置之前，任何人都无法登录。请在网关的 openclaw.json 中，按 gateway.auth.mode 设置 gateway.auth.token 或 gateway.auth.password，然后重启网关。
unauthorized-title = 网关未授权此连接
unauthorized-fix = 问题不一定出在令牌上。如果经过代理，请检查 gateway.trustedProxies，并确认代理的用户已获允许。网关日志中有具体原因：
verified-user-required-title = 网关需要知道连接者的身份
verified-user-required-fix = 网关按人分配角色，因此仅有设备令牌还不够。请通过其受信任的代理或 Tailscale 连接，或使用网关的令牌或密码。
identity-header-required-title = 代理未将连接者的身份告知网关
identity-header-required-fix = 请使用代理的地址，而不是网关自身的地址，并确认代理会为 WebSocket 请求添加身份标头。令牌无法代替这些标头。
tailscale-rejected-title = 网关无法确认你的 Tailscale 身份
tailscale-rejected-fix = 请在已登录个人账号的设备上使用网关的 Tailscale Serve 地址，或使用网关的令牌或密码。请在两台机器上检查：
signature-rejected-title = 网关拒绝了此设备的签名
signature-rejected-fix = 问题不在令牌。如果问题持续，请确认网关的时钟稳定、没有代理改动 WebSocket 消息，并更新 runvitals。网关日志中有更多信息：
proxy-refused-title = 连接在与网关握手之前被拒绝
proxy-refused-fix = 网关前面的代理可能要求登录。请在本机的 openclaw.json 中将 gateway.remote.url 设为此地址，将 gateway.remote.edgeAuth 设为代理所需的标头。
rate-limited-title = 失败次数过多，网关暂时拒绝登录
rate-limited-fix = 请检查令牌或密码，并等待几分钟，直到锁定解除。
pairing-required-title = 此设备需要配对
pairing-required-fix = 请在网关所在的机器上批准。之后 runvitals 会自动连接。
origin-refused-title = 网关不允许此页面的来源
origin-refused-fix = 请将 { $origin } 添加到网关的 openclaw.json 中的 gateway.controlUi.allowedOrigins，保留已有的来源，然后重启网关：
missing-scope-title = 此设备无权读取会话
missing-scope-fix = 网关允许其接入，但未授予 operator.read 权限范围。请找到名为 runvitals 的设备并将其移除，然后再次连接以重新配对：
protocol-mismatch-title = 网关使用的协议版本不同
protocol-mismatch-fix = 网关要求协议 { $theirs }，而 runvitals 使用的是 { $ours }。请更新较旧的一方。
protocol-unknown-fix = 网关不接受 runvitals 使用的协议 { $ours }。请更新较旧的一方。
refused-title = 网关拒绝了连接
list-failed-title = 网关无法列出会话
see-gateway-log-fix = 网关日志中应有原因。请在其所在的机器上运行：
unreadable-title = 无法读取数据源
unreadable-fix =
    { $place ->
        [page] 嵌入此控制台的页面必须提供 sessions.list 的结果。
       *[server] 数据源可能正在写入。每次发生变化时都会重新读取。
    }
server-gone-title = 无法连接到 runvitals
server-gone-fix = 提供此页面的程序已停止，或网络已断开。runvitals 运行后，此页面会自动重新连接：
link-expired-title = 此浏览器未登录
link-expired-fix = 需要 runvitals 最近一次启动时输出的链接，或由“runvitals access add”生成的链接。如果你之前登录过，那次的访问权限已失效。
