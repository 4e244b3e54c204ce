### Spanish. Model-translated, and not reviewed by a native speaker.
### Stale = Fantasma, Blocked = Sin resultado ("bloqueada" would read as locked), Waiting = Espera respuesta, Failed = Fallida,
### session = sesión, run = ejecución, gateway = gateway, grace = periodo de gracia, archive = archivo histórico (verb: archivar).

facet-stale = Fantasma
facet-blocked = Sin resultado
facet-unknown = Desconocido
facet-running = En curso
facet-queued = En cola
facet-failed = Fallida
facet-timeout = Tiempo agotado
facet-killed = Detenida
facet-done = Completada
facet-idle = Inactiva
facet-waiting = Espera respuesta
facet-unverified = Sin verificar
facet-silent = En silencio
facet-recovering = En recuperación
facet-live = Ejecución activa
facet-clock-skew = Reloj desfasado
confidence-probable = probablemente

reason-live-run = El gateway informa de una ejecución activa.
reason-live-events = Su ejecución está enviando eventos.
reason-live-request = Su ejecución ha pedido algo y la solicitud sigue abierta.
reason-unfinished-run = El gateway no indica ninguna ejecución activa, pero una empezó después de que se iniciara el gateway y su final no consta en el registro de auditoría.
reason-live-subagent = Un subagente está trabajando para ella.
reason-external-runtime = Una sesión ACP puede ejecutarse en otro proceso, así que nunca se considera «Fantasma».
reason-within-grace = Ahora no hay ninguna ejecución activa, pero sigue dentro del periodo de gracia de { $limit }.
reason-stale-proven = Figura en curso, pero el gateway confirma que no se ejecuta nada. Última actividad: { $ago }.
reason-stale-unproven = Figura en curso, pero no se ha visto ninguna ejecución activa. Última actividad: { $ago }.
reason-stale-watched = Figura en curso, pero lleva más de { $limit } sin una ejecución activa.
reason-stale-undated = Figura en curso, pero no se ha visto ninguna ejecución activa.
reason-blocked-by-event = Su última ejecución terminó sin nada aprovechable.
reason-blocked-by-audit = Según el registro de auditoría, su última ejecución terminó sin nada aprovechable.
reason-blocked-by-error-text = Su error es el que da OpenClaw cuando una ejecución termina sin nada aprovechable.
reason-stored-stale = La propia fuente la señala como fantasma.
reason-stored-blocked = Según la fuente, su última ejecución terminó sin nada aprovechable.
reason-stored-unknown = La fuente indica «{ $word }», un estado que esta versión de runvitals no conoce.
reason-stored-queued = Su ejecución está esperando turno.
reason-stored-failed = Su última ejecución falló.
reason-stored-interrupted = Su última ejecución se interrumpió.
reason-stored-timeout = Su última ejecución alcanzó el límite de tiempo.
reason-stored-killed = Su última ejecución fue detenida antes de terminar.
reason-stored-done = Su última ejecución se completó.
reason-stored-idle = No consta ninguna ejecución.

doubt-idleness-unproven = Esta fuente no puede demostrar que una sesión esté inactiva.
doubt-no-time = Su fila no tiene fecha ni hora.
doubt-end-recorded = Su ejecución registró un final, así que puede estar en pausa por un subagente.

waiting-for-approval = Un comando espera aprobación.
waiting-for-question = Una pregunta espera respuesta.
waiting-for-goal = Su objetivo no puede avanzar sin una persona.
waiting-for-attention = El agente ha pedido atención.
waiting-for-observer = Según el observador del gateway, está esperando a una persona.
waiting-for-stuck = Según el observador del gateway, está atascada.
flag-unverified-external = Lleva más de { $limit } sin mostrar actividad.
flag-unverified-run = Esa ejecución empezó hace más de { $limit }.
flag-unverified-subagent = Sin embargo, todos los subagentes que indica han terminado.
flag-silent = Su ejecución lleva más de { $limit } sin enviar eventos.
flag-recovering = Está en cola para la recuperación tras el reinicio.
flag-live = Aun así, hay una ejecución activa.
flag-clock-skew = Sus marcas de tiempo están en el futuro, así que algún reloj va mal.

advice-stale = No implica necesariamente una caída ni trabajo perdido. El estado desaparece al enviar un mensaje o al restablecer la sesión, lo que empieza la conversación de cero. Interrumpir no lo quita.
advice-waiting = Responde a lo que pide, aquí o en OpenClaw.
advice-unverified = Comprueba si el otro proceso o el subagente sigue trabajando.
advice-hidden-run = Lee sus últimos mensajes para ver si sigue trabajando. Si está atascada, reinicia el gateway: «Interrumpir» no llega a esta ejecución.
advice-silent = Una llamada larga a una herramienta puede explicar este silencio. Si la ejecución está atascada, interrúmpela.
