access-viewer = Tienes acceso de observador, así que no puedes leer mensajes ni cambiar nada.
