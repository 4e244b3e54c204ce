### French. Model-translated, and not reviewed by a native speaker.
### Stale = Fantôme, Blocked = Bloquée, Waiting = Réponse requise, Failed = En échec,
### session = session, run = exécution, gateway = passerelle, grace = délai de grâce, archive = archive (verb: archiver).

facet-stale = Fantôme
facet-blocked = Bloquée
facet-unknown = Inconnu
facet-running = En cours
facet-queued = En file
facet-failed = En échec
facet-timeout = Délai dépassé
facet-killed = Arrêtée
facet-done = Terminée
facet-idle = Inactive
facet-waiting = Réponse requise
facet-unverified = Non vérifiée
facet-silent = Silencieuse
facet-recovering = En reprise
facet-live = Exécution active
facet-clock-skew = Horloge décalée
confidence-probable = probablement

reason-live-run = La passerelle signale une exécution active.
reason-live-events = Son exécution envoie des événements.
reason-live-request = Son exécution a fait une demande, qui est toujours en attente.
reason-unfinished-run = La passerelle n’indique aucune exécution active, mais une exécution a commencé depuis son démarrage et le journal d’audit n’en montre pas la fin.
reason-live-subagent = Un sous-agent travaille pour elle.
reason-external-runtime = Une session ACP peut s’exécuter dans un autre processus : elle n’est donc jamais déclarée « Fantôme ».
reason-within-grace = Aucune exécution active pour le moment, mais le délai de grâce ({ $limit }) n’est pas écoulé.
reason-stale-proven = Marquée en cours, mais la passerelle confirme que rien ne s’exécute. Dernière activité : { $ago }.
reason-stale-unproven = Marquée en cours, mais aucune exécution active n’a été observée. Dernière activité : { $ago }.
reason-stale-watched = Marquée en cours, mais sans exécution active depuis plus de { $limit }.
reason-stale-undated = Marquée en cours, mais aucune exécution active n’a été observée.
reason-blocked-by-event = Sa dernière exécution a pris fin sans résultat exploitable.
reason-blocked-by-audit = D’après le journal d’audit, sa dernière exécution a pris fin sans résultat exploitable.
reason-blocked-by-error-text = Son erreur est celle qu’OpenClaw renvoie quand une exécution prend fin sans résultat exploitable.
reason-stored-stale = La source elle-même la signale comme fantôme.
reason-stored-blocked = D’après la source, sa dernière exécution a pris fin sans résultat exploitable.
reason-stored-unknown = La source indique « { $word } », un état que cette version de runvitals ne connaît pas.
reason-stored-queued = Son exécution attend son tour.
reason-stored-failed = Sa dernière exécution a échoué.
reason-stored-interrupted = Sa dernière exécution a été interrompue.
reason-stored-timeout = Sa dernière exécution a atteint sa durée maximale.
reason-stored-killed = Sa dernière exécution a été arrêtée avant la fin.
reason-stored-done = Sa dernière exécution est terminée.
reason-stored-idle = Aucune exécution n’est enregistrée.

doubt-idleness-unproven = Cette source ne peut pas prouver qu’une session est inactive.
doubt-no-time = Sa ligne n’est pas horodatée.
doubt-end-recorded = Son exécution a enregistré une fin : elle est peut-être en pause pour un sous-agent.

waiting-for-approval = Une commande attend une approbation.
waiting-for-question = Une question attend une réponse.
waiting-for-goal = Son objectif ne peut pas avancer sans intervention humaine.
waiting-for-attention = L’agent a sollicité votre attention.
waiting-for-observer = Selon l’observateur de la passerelle, elle attend une intervention humaine.
waiting-for-stuck = Selon l’observateur de la passerelle, elle n’avance plus.
flag-unverified-external = Aucune activité depuis plus de { $limit }.
flag-unverified-run = Cette exécution a commencé il y a plus de { $limit }.
flag-unverified-subagent = Pourtant, tous les sous-agents qu’elle mentionne ont terminé.
flag-silent = Son exécution n’a envoyé aucun événement depuis plus de { $limit }.
flag-recovering = Elle est en file pour la reprise après redémarrage.
flag-live = Une exécution est pourtant active.
flag-clock-skew = Ses horodatages sont dans le futur : une horloge est déréglée quelque part.

advice-stale = Cela ne signifie pas forcément un plantage ou du travail perdu. Un message lève cet état, tout comme une réinitialisation, qui reprend la conversation à zéro. « Interrompre » est sans effet.
advice-waiting = Répondez à sa demande, ici ou dans OpenClaw.
advice-unverified = Vérifiez si l’autre processus ou le sous-agent travaille encore.
advice-hidden-run = Lisez ses derniers messages pour voir si elle travaille encore. Si elle n’avance plus, redémarrez la passerelle : « Interrompre » n’agit pas sur cette exécution.
advice-silent = Un long appel d’outil peut expliquer ce silence. Si l’exécution n’avance plus, interrompez-la.
