database-damaged = Une base de données de runvitals a été endommagée, et certaines données sont peut-être perdues. Le fichier endommagé est conservé sous { $path }. Déplacez-le ou supprimez-le pour faire disparaître ce message.
database-disk-full = Le disque est plein : runvitals ne peut pas écrire dans { $path }. Libérez de l’espace.
database-newer-version = { $path } a été écrit par une version plus récente de runvitals et reste tel quel. Mettez à jour runvitals.
database-unusable = runvitals ne peut pas écrire dans { $path }.
database-in-memory = La surveillance et les notifications continuent. Ce qui est enregistré entre-temps sera perdu si runvitals s’arrête avant que le problème soit réglé.
tab-history = Historique
history-off = Rien n’est enregistré pour la démo ni pour un fichier enregistré.
history-unavailable = L’historique n’a pas pu être chargé : les données affichées sont peut-être anciennes. Nouvelle tentative en cours.
history-span = Période
history-chart = Exécutions, par résultat
history-now = Maintenant
chart-gap = Des exécutions peuvent manquer
history-begins = L’historique n’est complet qu’à partir du { $time }.
history-failing-jobs = Tâches qui échouent le plus
history-failing-sessions = Sessions qui échouent le plus
history-failures =
    { $count ->
        [one] { $n } échec
        [many] { $n } d’échecs
       *[other] { $n } échecs
    }
history-events = Ce qui s’est passé
history-new = Depuis votre dernière visite, { $ago }
history-earlier = Plus tôt
history-nothing = Aucun échec, aucune alerte ni aucune lacune n’ont été enregistrés.
history-more = Afficher plus
history-rest = La liste continue. La commande runvitals history --json l’affiche en entier.
history-open = Toujours ouverte.
history-resolved = Résolue au bout de { $duration }.
history-acknowledged = Acquittée par { $name }.
history-action = { $target }, par { $name }
history-prune = Supprimer des archives
gap = Lacune
gap-down = La source n’a pas pu être lue pendant { $duration }
gap-down-still = La source est illisible depuis { $duration }
gap-stopped = runvitals a été arrêté pendant { $duration }
gap-stopped-still = runvitals ne surveille plus depuis { $duration }
gap-interrupted = runvitals ou sa machine a été hors service pendant { $duration }
gap-filled = Les exécutions de cette période ont été reconstituées d’après les journaux de la passerelle. Des alertes peuvent manquer.
gap-unfilled = Des exécutions et des alertes de cette période peuvent manquer.
mark-help-shared = Valable pour tous les utilisateurs de cette console, jusqu’à la prochaine exécution de la session.
mark-refused = La modification n’a pas pu être enregistrée : elle a été annulée.
