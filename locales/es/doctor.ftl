unreachable-title = No se puede conectar con el gateway
unreachable-fix =
    { $place ->
        [page] Comprueba la dirección y que el gateway esté en marcha. En un sitio HTTPS, el navegador también necesita permiso para acceder a tu red local. En el equipo del gateway, ejecuta:
       *[server] Comprueba la dirección y que el gateway esté en marcha. En su equipo, ejecuta:
    }
untrusted-certificate-title = El certificado del gateway no es de confianza
untrusted-certificate-fix = Si es autofirmado, inicia runvitals con --tls-fingerprint y la huella SHA-256 del certificado. Para verla, ejecuta en el equipo del gateway:
not-a-gateway-title = Esa dirección no es un gateway de OpenClaw
not-a-gateway-fix = Hubo respuesta, pero no con la negociación de OpenClaw. Comprueba el puerto y, si hay un proxy, que deje pasar los WebSockets.
connection-lost-title = Se ha perdido la conexión con el gateway
connection-lost-fix = Puede que se esté reiniciando. Si no vuelve, ejecuta en su equipo:
unresponsive-title = El gateway ha dejado de responder
unresponsive-fix = Puede que esté sobrecargado o que este equipo haya estado en suspensión. Si sigue sin responder, ejecuta en el equipo del gateway:
starting-title = El gateway aún se está iniciando
gateway-busy-title = El gateway no acepta conexiones en este momento
starting-fix = Solo hay que esperar.
token-missing-title = El gateway necesita su token
token-rejected-title = El gateway ha rechazado el token
give-token-fix =
    { $place ->
        [page] Introduce el valor de gateway.auth.token que figura en el openclaw.json del gateway.
       *[server] Es el valor de gateway.auth.token en el openclaw.json del gateway. Si el openclaw.json de este equipo tiene un token para este gateway, corrígelo ahí. Si no, define OPENCLAW_GATEWAY_TOKEN y vuelve a iniciar runvitals.
    }
password-missing-title = El gateway necesita su contraseña
password-rejected-title = El gateway ha rechazado la contraseña
give-password-fix =
    { $place ->
        [page] Introduce el valor de gateway.auth.password que figura en el openclaw.json del gateway.
       *[server] Es el valor de gateway.auth.password en el openclaw.json del gateway. Si el openclaw.json de este equipo tiene una contraseña para este gateway, corrígela ahí. Si no, define OPENCLAW_GATEWAY_PASSWORD y vuelve a iniciar runvitals.
    }
device-token-rejected-title = El gateway ya no acepta el token de este dispositivo
device-token-rejected-fix =
    { $place ->
        [page] Se ha revocado o reemplazado. Introduce el token o la contraseña del gateway para volver a acceder.
       *[server] Se ha revocado o reemplazado. Define OPENCLAW_GATEWAY_TOKEN u OPENCLAW_GATEWAY_PASSWORD y vuelve a iniciar runvitals.
    }
scope-mismatch-title = El token de este dispositivo no permite lo que pide runvitals
scope-mismatch-fix = El token en sí es válido. Conéctate una vez con el token o la contraseña del gateway y, si aquí aparece una solicitud, apruébala:
secret-not-configured-title = El gateway no tiene token ni contraseña propios
secret-not-configured-fix = Nadie puede acceder hasta que tenga token o contraseña. En su openclaw.json, define gateway.auth.token o gateway.auth.password según gateway.auth.mode y reinicia el gateway.
unauthorized-title = El gateway no autorizó esta conexión
unauthorized-fix = Puede que el problema no sea el token. Si hay un proxy delante, comprueba gateway.trustedProxies y que el usuario del proxy esté permitido. El registro del gateway indica el motivo:
verified-user-required-title = El gateway necesita saber quién se conecta
verified-user-required-fix = Asigna roles a personas, así que el token de un dispositivo no basta. Conéctate a través de su proxy de confianza o de Tailscale, o usa el token o la contraseña del gateway.
identity-header-required-title = El proxy no indicó al gateway quién se conecta
identity-header-required-fix = Usa la dirección del proxy, no la del gateway, y comprueba que el proxy añada sus cabeceras de identidad a las solicitudes WebSocket. Un token no puede sustituirlas.
tailscale-rejected-title = El gateway no pudo confirmar tu identidad de Tailscale
tailscale-rejected-fix = Usa su dirección de Tailscale Serve desde un dispositivo en el que una persona haya iniciado sesión, o usa el token o la contraseña del gateway. En ambos equipos, comprueba:
signature-rejected-title = El gateway rechazó la firma de este dispositivo
signature-rejected-fix = El problema no es el token. Si sigue así, comprueba que el reloj del gateway sea estable y que ningún proxy altere los mensajes WebSocket, y actualiza runvitals. Hay más detalles en el registro del gateway:
proxy-refused-title = La conexión se rechazó antes de la negociación con el gateway
proxy-refused-fix = Es probable que un proxy situado delante del gateway pida iniciar sesión. En el openclaw.json de este equipo, asigna esta dirección a gateway.remote.url y las cabeceras del proxy a gateway.remote.edgeAuth.
rate-limited-title = El gateway rechaza los accesos tras demasiados intentos fallidos
rate-limited-fix = Comprueba el token o la contraseña y espera unos minutos a que termine el bloqueo.
pairing-required-title = Hay que vincular este dispositivo
pairing-required-fix = Apruébalo en el equipo del gateway. Después, runvitals se conectará solo.
origin-refused-title = El gateway no permite el origen de esta página
origin-refused-fix = Añade { $origin } a gateway.controlUi.allowedOrigins en el openclaw.json del gateway, junto a los orígenes que ya haya, y reinicia el gateway:
missing-scope-title = Este dispositivo no tiene permiso para leer sesiones
missing-scope-fix = El gateway lo admitió sin el permiso operator.read. Busca el dispositivo llamado runvitals, elimínalo y vuelve a conectarte para vincularlo de nuevo:
protocol-mismatch-title = El gateway usa otra versión del protocolo
protocol-mismatch-fix = El gateway espera el protocolo { $theirs } y runvitals usa el { $ours }. Actualiza el más antiguo de los dos.
protocol-unknown-fix = El gateway no acepta el protocolo { $ours }, que es el que usa runvitals. Actualiza el más antiguo de los dos.
refused-title = El gateway ha rechazado la conexión
list-failed-title = El gateway no ha podido listar sus sesiones
see-gateway-log-fix = Su registro debería indicar el motivo. En su equipo, ejecuta:
unreadable-title = No se puede leer la fuente
unreadable-fix =
    { $place ->
        [page] La página que integra esta consola debe proporcionar un resultado de sessions.list.
       *[server] Puede que se esté escribiendo en este momento. Se vuelve a leer cada vez que cambia.
    }
server-gone-title = No se puede conectar con runvitals
server-gone-fix = El programa que sirve esta página se ha detenido o la red no funciona. La página se reconectará sola cuando runvitals esté en marcha:
link-expired-title = Este navegador no tiene acceso
link-expired-fix = Necesita el enlace que runvitals mostró en su último inicio, o uno creado con «runvitals access add». Si antes tenías acceso, ya no es válido.
