facet-starting = Démarrage

reason-wake-grace = Son conteneur vient de démarrer et doit encore libérer une prise en charge antérieure.
reason-claim-live = Son conteneur traite un message.
reason-claim-stuck = Un message a été pris en charge { $ago }, sans signe de vie depuis.
reason-silent-too-long = Son conteneur n’a pas donné signe de vie depuis plus de { $limit }.
reason-claim-orphaned = Un message est toujours pris en charge, mais aucun conteneur actif n’est connu.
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
forecast-retry-next = Prochaine étape : relance { $retry } sur { $most }.
forecast-retry-in = La relance { $retry } sur { $most } est prévue dans environ { $duration }.
forecast-give-up = Il ne reste aucune relance : le message va échouer.

advice-nanoclaw-stale = L’hôte devrait relancer le message de lui-même. Si rien ne change d’ici quelques minutes, vérifiez que NanoClaw est en marche.
advice-nanoclaw-blocked = Cherchez la cause dans logs/nanoclaw.error.log, puis renvoyez le message. Il ne sera pas relancé automatiquement.
advice-nanoclaw-queued = Un message attend depuis trop longtemps. Vérifiez que NanoClaw est en marche et peut démarrer des conteneurs.
advice-nanoclaw-loop = Consultez logs/nanoclaw.error.log pour savoir pourquoi le conteneur s’arrête sans cesse.

nanoclaw-container = Conteneur
nanoclaw-container-running = En marche
nanoclaw-container-stopped = Arrêté
nanoclaw-claim = Message pris en charge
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
