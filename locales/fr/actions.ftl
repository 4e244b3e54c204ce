action-messages = Charger les messages
action-send = Envoyer un message
action-abort = Interrompre
action-reset = Réinitialiser
action-archive = Archiver
action-delete = Supprimer
action-approve = Approuver une fois
action-deny = Refuser
action-answer = Répondre

confirm-send-title =
    { $count ->
        [one] Envoyer un message à { $n } session
        [many] Envoyer un message à { $n } de sessions
       *[other] Envoyer un message à { $n } sessions
    }
confirm-send-effect = Le message lance une exécution, qui utilise le modèle et éventuellement des outils. Il est envoyé comme texte, jamais comme commande.
confirm-send-label = Message
confirm-abort-title =
    { $count ->
        [one] Interrompre { $n } exécution ?
        [many] Interrompre { $n } d’exécutions ?
       *[other] Interrompre { $n } exécutions ?
    }
confirm-abort-loses = La réponse inachevée sera perdue, ainsi que les messages en file d’attente si la passerelle peut les retirer. Ce que les outils ont déjà fait ne sera pas annulé.
confirm-reset-title =
    { $count ->
        [one] Réinitialiser { $n } session ?
        [many] Réinitialiser { $n } de sessions ?
       *[other] Réinitialiser { $n } sessions ?
    }
confirm-reset-effect = L’agent perdra toute la conversation et repartira de zéro. Cette action est irréversible.
confirm-archive-title =
    { $count ->
        [one] Archiver { $n } session ?
        [many] Archiver { $n } de sessions ?
       *[other] Archiver { $n } sessions ?
    }
confirm-archive-stops = Une session archivée n’accepte plus de nouveau travail, et runvitals ne la surveille plus. OpenClaw peut restaurer sa conversation.
confirm-delete-title =
    { $count ->
        [one] Supprimer { $n } session ?
        [many] Supprimer { $n } de sessions ?
       *[other] Supprimer { $n } sessions ?
    }
confirm-delete-effect = La session et ses paramètres seront perdus, et il ne restera de sa conversation qu’un fichier d’archive. Cette action est irréversible.
confirm-recheck = Chaque session est relue juste avant, et ignorée si elle a changé.
confirm-unproven = La source ne peut pas prouver que rien ne s’exécute ici : une exécution saine risque d’être interrompue.
confirm-left-out =
    { $count ->
        [one] { $n } session sélectionnée est exclue : cette action ne s’y applique pas, ou le lot est plein.
        [many] { $n } de sessions sélectionnées sont exclues : cette action ne s’y applique pas, ou le lot est plein.
       *[other] { $n } sessions sélectionnées sont exclues : cette action ne s’y applique pas, ou le lot est plein.
    }
confirm-checking = Vérification des autres effets…
confirm-tick-to-include =
    { $count ->
        [one] { $n } session a une tâche ou un worktree. Elle est exclue, sauf si vous la cochez ci-dessous.
        [many] { $n } de sessions ont une tâche ou un worktree. Chacune est exclue, sauf si vous la cochez ci-dessous.
       *[other] { $n } sessions ont une tâche ou un worktree. Chacune est exclue, sauf si vous la cochez ci-dessous.
    }
loss-disables-jobs = Arrête ses tâches planifiées. Restaurer la session ne les réactivera pas forcément.
loss-removes-worktree = Supprime son worktree git.
batch-progress = { $done } sur { $total }
batch-stop = Arrêter

total-send =
    { $count ->
        [one] { $n } envoyé
        [many] { $n } envoyés
       *[other] { $n } envoyés
    }
total-abort =
    { $count ->
        [one] { $n } interrompue
        [many] { $n } interrompues
       *[other] { $n } interrompues
    }
total-reset =
    { $count ->
        [one] { $n } réinitialisée
        [many] { $n } réinitialisées
       *[other] { $n } réinitialisées
    }
total-archive =
    { $count ->
        [one] { $n } archivée
        [many] { $n } archivées
       *[other] { $n } archivées
    }
total-delete =
    { $count ->
        [one] { $n } supprimée
        [many] { $n } supprimées
       *[other] { $n } supprimées
    }
total-refused =
    { $count ->
        [one] { $n } refusée
        [many] { $n } refusées
       *[other] { $n } refusées
    }
total-unanswered = { $n } sans réponse
total-skipped =
    { $count ->
        [one] { $n } ignorée
        [many] { $n } ignorées
       *[other] { $n } ignorées
    }
total-not-sent =
    { $count ->
        [one] { $n } non envoyée
        [many] { $n } non envoyées
       *[other] { $n } non envoyées
    }
total-list = { $first }, { $next }

ending-done = Effectuée
ending-came-alive = Ignorée : une exécution a démarré entre-temps.
ending-replaced = Ignorée : la session a été remplacée entre-temps.
ending-gone = Ignorée : elle n’existe plus.
ending-run-ended = Ignorée : cette exécution a déjà pris fin.
ending-would-disable-jobs = Ignorée : cela arrêterait une tâche planifiée.
ending-would-remove-worktree = Ignorée : cela supprimerait un worktree git.
ending-unavailable = La passerelle ne peut pas afficher cette conversation pour le moment. Cela ne signifie pas qu’elle est vide.
ending-not-allowed = Refusée : cette console n’y est pas autorisée.
ending-refused = La passerelle a refusé.
ending-not-sent = Non envoyée : rien n’a changé.
ending-unanswered = Aucune réponse : impossible de savoir si l’action a eu lieu. Elle ne sera pas renvoyée.

requests-title = Votre réponse est requise
request-command = Exécuter cette commande ?
request-directory = Répertoire :
request-host = S’exécute sur :
request-node = S’exécute sur le nœud :
request-approval = Approuver cette demande ?
request-question = L’agent a une question
request-time-left = Temps restant : { $duration }
request-expired = Le délai est écoulé
request-own-answer = Autre réponse
request-secret = La question porte sur un secret : répondez-y dans OpenClaw.
request-incomplete = Répondez d’abord à toutes les questions.
