alert-resolved = Resuelto: { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } asunto resuelto
        [many] { $n } de asuntos resueltos
       *[other] { $n } asuntos resueltos
    }
alert-more = Y { $n } más, que puedes ver en la consola.
alert-effects-left = Parte de lo que este problema detuvo aún no ha vuelto a ejecutarse bien.
alert-flapping = Este problema se repite. El próximo aviso llegará cuando lleve { $duration } sin aparecer.
alert-unwatched = runvitals no puede supervisar { $name } hasta que se corrija esto.
alert-start-host = Inicia NanoClaw. Hasta entonces, no se responderá ningún mensaje.
alert-test-title = Una prueba de runvitals
alert-test-text = Los avisos llegarán aquí.
alerts-sent = { $name }: enviado
alerts-not-sent = { $name }: no enviado. { $reason }
alerts-none = la configuración no tiene avisos. Añade uno, como { $example }
alerts-error-field = un destino de tipo { $type } no admite `{ $name }`
alerts-error-url = debe ser una dirección que empiece por https:// o http://
alerts-error-token = debe ser ASCII, sin espacios
