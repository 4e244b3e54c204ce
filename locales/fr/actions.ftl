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
confirm-send-effect = L’agent y répond et peut utiliser ses outils. Un message comme /reset est envoyé comme texte, jamais comme commande.
confirm-send-label = Message
confirm-abort-title =
    { $count ->
        [one] Interrompre { $n } exécution ?
        [many] Interrompre { $n } d’exécutions ?
       *[other] Interrompre { $n } exécutions ?
    }
confirm-abort-loses = La réponse inachevée sera perdue, et peut-être aussi les messages en attente. Ce que l’agent a déjà fait ne sera pas annulé.
confirm-recover-title =
    { $count ->
        [one] Récupérer { $n } session ?
        [many] Récupérer { $n } de sessions ?
       *[other] Récupérer { $n } sessions ?
    }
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
confirm-recheck = Une session qui a changé entre-temps est ignorée.
confirm-unproven = Une exécution est peut-être encore en cours ici, et cette action risque de l’interrompre.
confirm-left-out =
    { $count ->
        [one] { $n } session sélectionnée est exclue : cette action ne s’y applique pas, ou la sélection est trop grande.
        [many] { $n } de sessions sélectionnées sont exclues : cette action ne s’y applique pas, ou la sélection est trop grande.
       *[other] { $n } sessions sélectionnées sont exclues : cette action ne s’y applique pas, ou la sélection est trop grande.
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
total-recover =
    { $count ->
        [one] { $n } récupérée
        [many] { $n } récupérées
       *[other] { $n } récupérées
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
ending-replaced = Ignorée : la session a été réinitialisée ou remplacée entre-temps.
ending-gone = Ignorée : elle n’existe plus.
ending-run-ended = Ignorée : cette exécution a déjà pris fin.
ending-already-running = Ignorée : la tâche est déjà en cours.
ending-not-needed = Ignorée : le problème est déjà réglé.
ending-unsuitable = Ignorée : la tâche a changé entre-temps.
ending-did-not-start = La passerelle n’a rien démarré.
ending-not-resumed = La session a été récupérée, mais son travail n’a pas repris.
ending-would-disable-jobs = Ignorée : cela arrêterait une tâche planifiée.
ending-would-remove-worktree = Ignorée : cela supprimerait un worktree git.
ending-unavailable = La passerelle ne peut pas afficher ces messages pour le moment.
ending-not-allowed = Refusée : cette console n’y est pas autorisée.
ending-refused = La passerelle a refusé.
ending-not-sent = Non envoyée : rien n’a changé.
ending-unanswered = La passerelle n’a pas répondu. Vérifiez si l’action a abouti avant de réessayer.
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
