### French. Model-translated, and not reviewed by a native speaker.
### finding = alerte, job = tâche, channel = canal, provider = fournisseur, mute = masquer, delivery = remise.

outlook-findings =
    { $count ->
        [one] { $n } point demande votre attention
        [many] { $n } de points demandent votre attention
       *[other] { $n } points demandent votre attention
    }
findings-muted =
    { $count ->
        [one] { $n } alerte est masquée par la configuration.
        [many] { $n } d’alertes sont masquées par la configuration.
       *[other] { $n } alertes sont masquées par la configuration.
    }
finding-affects = Concerne : { $list }
finding-sessions =
    { $count ->
        [one] { $n } session
        [many] { $n } de sessions
       *[other] { $n } sessions
    }
finding-jobs =
    { $count ->
        [one] { $n } tâche
        [many] { $n } de tâches
       *[other] { $n } tâches
    }
finding-since = A commencé { $ago }
checks-done = Vérifié : { $list }.
checks-failed = Vérification incomplète : { $list }.
checks-not-offered = Non fourni par cette source : { $list }.
check-name-sessions = sessions
check-name-jobs = tâches
check-name-channels = canaux
check-name-deliveries = remises de messages
check-name-agents = agents
check-name-approvals = approbations
list-separator = { ", " }
kind-refusing = Refuse tout
kind-looping = En boucle
kind-overrun = Trop longue
kind-undelivered = Non remise
kind-job-failing = Tâche en échec
kind-job-stuck = Tâche figée
kind-job-overdue = Tâche en retard
kind-job-disabled = Tâche désactivée
kind-channel-down = Canal en panne
kind-provider-failing = Échec fournisseur
kind-agent-degraded = Agent en panne
finding-title-stale = { $name } est marquée en cours, mais rien ne s’exécute
finding-title-blocked = { $name } n’a donné aucune réponse exploitable
finding-title-failed = { $name } a échoué
finding-title-refusing = { $name } refuse tous les messages
finding-title-waiting = { $name } attend votre réponse
finding-title-request = Une demande attend votre réponse
finding-title-unverified = { $name } s’est peut-être arrêtée
finding-title-silent = { $name } n’avance plus
finding-title-looping = { $name } tourne en boucle
finding-title-overrun = { $name } s’exécute depuis trop longtemps
finding-title-queued = { $name } a un message qui n’est pas pris en charge
finding-title-undelivered = Une réponse de { $name } n’a pas été remise
finding-title-lost-replies =
    { $count ->
        [one] { $n } réponse n’a pas été remise
        [many] { $n } de réponses n’ont pas été remises
       *[other] { $n } réponses n’ont pas été remises
    }
finding-title-job-failing = La tâche { $name } échoue
finding-title-job-stuck = La tâche { $name } est figée
finding-title-job-overdue = La tâche { $name } n’a pas démarré
finding-title-job-disabled = La passerelle a désactivé la tâche { $name }
finding-title-channel-down = Le canal { $name } est en panne
finding-title-provider-auth = { $name } a refusé la clé d’API
finding-title-provider-billing = { $name } signale un problème de facturation
finding-title-provider-rate-limit = Le quota chez { $name } est épuisé
finding-title-agent-degraded = L’agent { $name } est hors service
cause-auth = Le fournisseur a refusé la clé.
cause-billing = Le fournisseur a signalé un problème de facturation.
cause-rate-limit = Le quota ou la limite de débit du fournisseur a été atteint.
cause-context-overflow = La conversation est devenue trop longue pour le modèle.
cause-timeout = Le délai a été dépassé.
cause-restart = Un redémarrage de la passerelle a interrompu l’exécution.
cause-provider-error = Le fournisseur a répondu par une erreur.
why-empty-answer = Sa dernière exécution a donné une réponse vide.
why-tombstoned = La passerelle n’a pas pu la récupérer après un redémarrage et y a renoncé.
why-provider-review = Le fournisseur l’a suspendue pour examen.
why-request = Une approbation ou une question attend une réponse. Sa session est inconnue.
why-silent-model = Son exécution attend le modèle depuis plus de { $limit }.
why-silent-tool = Son exécution est dans l’outil { $tool } depuis plus de { $limit }.
why-looping =
    { $count ->
        [one] Son exécution a fait le même appel à { $tool } { $n } fois de suite.
        [many] Son exécution a fait le même appel à { $tool } { $n } de fois de suite.
       *[other] Son exécution a fait le même appel à { $tool } { $n } fois de suite.
    }
why-overrun = Son exécution actuelle dure depuis plus de { $limit }.
why-reply-owed = L’agent a répondu, mais la réponse n’est pas arrivée dans la discussion.
why-reply-lost = L’agent a répondu, mais la passerelle a renoncé à envoyer la réponse.
why-lost-replies = La passerelle a renoncé à l’envoi, sans indiquer pour quelles sessions.
why-job-failing =
    { $count ->
        [one] Sa dernière exécution a échoué.
        [many] Ses dernières exécutions ({ $n }) ont échoué.
       *[other] Ses { $n } dernières exécutions ont échoué.
    }
why-job-undelivered = Elle s’est exécutée, mais son résultat n’a pas pu être remis.
why-job-stuck = Elle est marquée en cours depuis plus de { $limit }, et aucune exécution n’est active.
why-job-overdue = Elle devait démarrer il y a plus de { $limit }.
why-job-disabled = Elle ne s’exécutera plus tant que vous ne l’aurez pas réactivée.
why-channel-ended = La passerelle n’essaie plus de le connecter : aucun message n’entre ni ne sort.
why-channel-down = Il est déconnecté depuis plus de { $limit } : aucun message n’entre ni ne sort.
why-provider-failing = Aucune exécution n’a réussi chez ce fournisseur depuis.
why-agent-degraded = La passerelle fonctionne sans lui, et ses sessions ne peuvent pas être vérifiées.
flag-unverified-proven = D’après les données de la passerelle, rien ne s’exécute pour elle.
reason-job-ok = La dernière exécution de la tâche { $name } a réussi.
reason-job-error = La dernière exécution de la tâche { $name } a échoué.
reason-job-skipped = La dernière exécution de la tâche { $name } a été ignorée.
reason-job-running = La tâche { $name } est marquée en cours.
reason-job-new = La tâche { $name } n’a encore terminé aucune exécution.
next-auth = Remplacez la clé du fournisseur dans OpenClaw, ou reconnectez-vous au fournisseur. Relancez ensuite ce qui a échoué.
next-billing = Ajoutez du crédit ou régularisez le paiement chez le fournisseur. Relancez ensuite ce qui a échoué.
next-rate-limit = Attendez le renouvellement du quota, augmentez-le ou définissez un modèle de secours. Relancez ensuite ce qui a échoué.
next-context-overflow = Envoyez /compact pour raccourcir la conversation, ou réinitialisez la session. Renvoyez ensuite la demande.
next-timeout = Vérifiez que le fournisseur répond. Si le travail demande plus de temps, augmentez le délai. Réessayez ensuite.
next-restart = Vérifiez où en était l’exécution, puis relancez-la. Elle ne reprendra pas d’elle-même.
next-provider-error = Vérifiez le nom et les paramètres du modèle, ainsi que l’état du fournisseur. Réessayez ensuite.
next-unknown = Cherchez l’erreur dans le journal de la passerelle, corrigez-la et réessayez.
next-tombstoned = Récupérez la session dans OpenClaw, ou réinitialisez-la pour reprendre la conversation à zéro.
next-provider-review = Ouvrez la session dans OpenClaw pour lire le compte rendu de l’examen. Poursuivez à partir de là, ou démarrez une nouvelle session.
next-silent-model = Vérifiez que le fournisseur répond. Sinon, interrompez l’exécution et renvoyez la demande.
next-request = Répondez-y dans la discussion ou l’application où elle a été envoyée.
next-looping = Interrompez l’exécution, car chaque appel consomme des jetons. Donnez ensuite à l’agent l’information qu’il attendait.
next-overrun = Lisez ses derniers messages. Si l’exécution ne mène à rien, interrompez-la.
next-undelivered = Vérifiez le canal. Lisez ensuite la réponse dans la session et transmettez-la vous-même.
next-lost-replies = Vérifiez les canaux. Pour savoir de quelles sessions venaient les réponses, lancez runvitals sur la machine de la passerelle.
next-job-undelivered = Vérifiez le canal et le destinataire de la tâche, puis relancez-la.
next-job-stuck = Redémarrez la passerelle. D’ici là, la tâche ne s’exécutera pas.
next-job-overdue = Vérifiez que la passerelle est en marche et qu’aucune autre tâche ne retient le planificateur.
next-job-disabled = Corrigez l’erreur qui l’a fait échouer, puis réactivez la tâche.
next-channel-down = Vérifiez le jeton ou les identifiants du canal, ainsi que son réseau. Redémarrez ensuite le canal.
next-agent-degraded = Arrêtez la passerelle, réparez la base de données de l’agent, puis redémarrez la passerelle.
