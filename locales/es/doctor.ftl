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
starting-fix = Solo hay que esperar.

token-missing-title = El gateway necesita su token
token-rejected-title = El gateway ha rechazado el token
password-missing-title = El gateway necesita su contraseña
password-rejected-title = El gateway ha rechazado la contraseña
device-token-rejected-title = El gateway ya no acepta el token de este dispositivo
device-token-rejected-fix =
    { $place ->
        [page] Se ha revocado o reemplazado. Introduce el token o la contraseña del gateway para volver a acceder.
       *[server] Se ha revocado o reemplazado. Define OPENCLAW_GATEWAY_TOKEN u OPENCLAW_GATEWAY_PASSWORD y vuelve a iniciar runvitals.
    }
rate-limited-title = El gateway rechaza los accesos tras demasiados intentos fallidos
rate-limited-fix = Comprueba el token o la contraseña y espera unos minutos a que termine el bloqueo.

pairing-required-title = Hay que vincular este dispositivo
pairing-required-fix = Apruébalo en el equipo del gateway. Después, el siguiente intento funcionará.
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
server-gone-fix = El programa que sirve esta página se ha detenido o la red no funciona. Vuelve a iniciarlo y abre el enlace que muestre:
link-expired-title = Esta página necesita el enlace que mostró runvitals
link-expired-fix = Cada inicio tiene su propio enlace, que termina en #token=… Abre el más reciente desde la terminal.
