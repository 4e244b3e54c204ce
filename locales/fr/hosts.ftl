facet-starting = Démarrage
reason-wake-grace = Son conteneur vient de démarrer et n’a pas encore repris le message inachevé.
reason-claim-live = Son conteneur traite un message.
reason-claim-stuck = Son conteneur a pris un message en charge { $ago } et n’a pas donné signe de vie depuis.
reason-silent-too-long = Son conteneur n’a pas donné signe de vie depuis plus de { $limit }.
reason-claim-orphaned = Un message est marqué en cours de traitement, mais aucun conteneur actif n’est connu.
reason-in-tool = Son conteneur exécute un appel d’outil commencé { $ago }.
reason-tool-overdue = Un appel d’outil a commencé { $ago } et a dépassé sa durée maximale ({ $limit }).
reason-later-turn = Son conteneur a pris un message en charge { $ago } et semble le traiter.
reason-turn-hung = Son conteneur a pris un message en charge { $ago }, et le modèle n’a pas répondu depuis.
reason-turn-lost = Son conteneur s’est arrêté au milieu d’un tour : ce message est probablement perdu.
reason-retry-pending = Un message attend d’être relancé.
reason-turn-error = Son dernier tour s’est terminé par une erreur au lieu d’une réponse.
reason-delivery-failed = L’hôte a renoncé à envoyer une réponse dans la discussion.
reason-reply-unsent = Une réponse est rédigée, mais l’hôte ne l’a pas envoyée.
reason-task-ended = Une tâche récurrente a échoué et n’a plus d’exécution prévue.
reason-message-failed = Son dernier message a échoué.
reason-stopped-unanswered = Son conteneur a pris un message en charge { $ago }, puis s’est arrêté sans rien envoyer.
flag-unverified-turn = Il a peut-être été interrompu, ou n’avait peut-être rien à dire.
reason-due = Un message attend d’être pris en charge.
reason-retries-exhausted = Son dernier message a échoué à chaque relance.
reason-nothing-due = Aucun message n’est à traiter.
reason-closed = La session est fermée.
reason-unreadable = Ses bases de données n’ont pas pu être lues.
nanoclaw-host-stopped = L’hôte NanoClaw est à l’arrêt.
nanoclaw-loop =
    { $count ->
        [one] Elle redémarre en boucle : son conteneur s’est arrêté { $n } fois sur le même message.
        [many] Elle redémarre en boucle : son conteneur s’est arrêté { $n } de fois sur le même message.
       *[other] Elle redémarre en boucle : son conteneur s’est arrêté { $n } fois sur le même message.
    }
forecast-stop-in = Sans signe de vie, l’hôte arrêtera le conteneur dans environ { $duration }.
forecast-stop-now = L’hôte devrait arrêter le conteneur d’ici une minute.
forecast-wake = L’hôte devrait démarrer un conteneur d’ici une minute.
forecast-stop-overdue = L’hôte devait arrêter le conteneur { $ago } et ne l’a pas fait. Vérifiez que NanoClaw est en marche.
forecast-wake-overdue = L’hôte devait démarrer un conteneur { $ago }, mais aucun n’est actif. Soit l’hôte est à l’arrêt, soit ses conteneurs ne démarrent pas.
forecast-retry-next = Prochaine étape : relance { $retry } sur { $most }.
forecast-retry-in = La relance { $retry } sur { $most } est prévue dans environ { $duration }.
forecast-give-up = Il ne reste aucune relance : le message va échouer.
advice-nanoclaw-stale = L’hôte devrait relancer le message de lui-même. Si rien ne change d’ici quelques minutes, vérifiez que NanoClaw est en marche.
advice-nanoclaw-blocked = Cherchez la cause dans logs/nanoclaw.error.log, puis renvoyez le message. Il ne sera pas relancé automatiquement.
advice-nanoclaw-queued = Un message attend depuis trop longtemps. Vérifiez que NanoClaw est en marche et peut démarrer des conteneurs.
advice-nanoclaw-host = Démarrez NanoClaw. D’ici là, aucun message n’est reçu, relancé ni envoyé.
advice-nanoclaw-hung = Arrêtez son conteneur, puis renvoyez le message. Il ne sera pas relancé automatiquement, et les messages envoyés entre-temps sont perdus aussi.
advice-nanoclaw-turn-lost = Renvoyez le message, car il ne sera pas relancé automatiquement. Consultez logs/nanoclaw.error.log pour savoir pourquoi le conteneur s’est arrêté.
advice-nanoclaw-turn-error = Lisez l’erreur dans la discussion et corrigez sa cause, par exemple la clé du fournisseur. Renvoyez ensuite le message.
advice-nanoclaw-delivery-failed = Consultez logs/nanoclaw.error.log pour savoir pourquoi le canal a refusé la réponse. Redemandez-la ensuite, car elle ne sera pas renvoyée.
advice-nanoclaw-unsent = Vérifiez que NanoClaw est en marche et, si c’est le cas, redémarrez-le. Une fois lancé, il envoie les réponses en attente.
advice-nanoclaw-task-ended = Cherchez la cause dans logs/nanoclaw.error.log, puis demandez à l’agent de replanifier la tâche.
advice-nanoclaw-silent = Vérifiez que le fournisseur répond. Sinon, arrêtez le conteneur : l’hôte relancera le message.
advice-nanoclaw-unverified = Consultez la discussion. Si le dernier message appelait une réponse, renvoyez-le.
advice-nanoclaw-question = Répondez à la question dans la discussion avant la fin du délai.
advice-nanoclaw-approval = Approuvez ou refusez la demande dans la discussion où NanoClaw l’a envoyée.
advice-nanoclaw-loop = Consultez logs/nanoclaw.error.log pour savoir pourquoi le conteneur s’arrête sans cesse.
nanoclaw-container = Conteneur
nanoclaw-container-running = En marche
nanoclaw-container-stopped = Arrêté
nanoclaw-claim = Message pris en charge
nanoclaw-turn = Début du tour ou de l’appel d’outil
nanoclaw-heartbeat = Dernier signe de vie
nanoclaw-heartbeat-none = Aucun
nanoclaw-tool = Outil en cours
nanoclaw-retries = Relances
nanoclaw-retries-used = { $retry } sur { $most }
nanoclaw-verdict = Diagnostic de l’hôte
nanoclaw-verdict-ok = Normal
nanoclaw-verdict-claim-stuck = Prise en charge figée
nanoclaw-verdict-silent-too-long = Silence trop long
warning-unreadable-sessions =
    { $count ->
        [one] Les bases de données de { $n } session sont occupées, absentes ou endommagées.
        [many] Les bases de données de { $n } de sessions sont occupées, absentes ou endommagées.
       *[other] Les bases de données de { $n } sessions sont occupées, absentes ou endommagées.
    }
blind-spot-host = Cette version de NanoClaw n’enregistre pas si son hôte est en marche.
column-source = Source
source-about = { $name } : { $text }
source-secret-fix = Définissez le jeton ou le mot de passe de cette source dans le fichier passé à --config, puis relancez runvitals.
source-certificate-fix = S’il est autosigné, définissez la valeur tlsFingerprint de cette source dans le fichier passé à --config. Pour l’afficher, exécutez sur la machine de la passerelle :
