warning-unreadable-rows =
    { $count ->
        [one] { $n } ligne illisible a été omise.
        [many] { $n } de lignes illisibles ont été omises.
       *[other] { $n } lignes illisibles ont été omises.
    }
warning-missing-rows-of = Sessions lues : seulement { $listed } sur { $total }. Les sessions fantômes étant souvent anciennes, elles figurent sans doute parmi les autres.
warning-missing-rows = Toutes les sessions de la source n’ont pas été lues. Les sessions fantômes étant souvent anciennes, elles figurent sans doute parmi les autres.
warning-unreadable-records = Les tâches, les remises de messages ou les approbations n’ont pas pu être lues : leurs problèmes peuvent passer inaperçus.
warning-unreadable-store = Les sessions d’un agent sont illisibles et ont été omises.
warning-agents-unchecked = La passerelle n’a pas listé ses agents : les sessions de l’un d’eux peuvent donc manquer.
warning-filtered-for-user = La passerelle ne liste que les sessions qu’un utilisateur donné peut voir. Connectez-vous avec son jeton ou son mot de passe partagé pour les voir toutes.
warning-only-recent = Cette liste omet les sessions plus anciennes, parmi lesquelles se trouvent souvent les sessions fantômes. Enregistrez-la de nouveau sans --active.
warning-unimported-store = Ce fichier contient des sessions absentes de la base de données de l’agent, et elles ont été omises. Exécutez openclaw doctor pour les importer.
warning-duplicate-keys =
    { $count ->
        [one] { $n } clé désigne une session différente dans chaque fichier, et seule la plus récente est affichée. Ouvrez les fichiers un par un.
        [many] { $n } de clés désignent une session différente dans chaque fichier, et seules les plus récentes sont affichées. Ouvrez les fichiers un par un.
       *[other] { $n } clés désignent une session différente dans chaque fichier, et seules les plus récentes sont affichées. Ouvrez les fichiers un par un.
    }
warning-newer-schema = Cette base de données provient d’une version d’OpenClaw plus récente que celles que connaît runvitals : ses sessions risquent d’être mal lues. Mettez à jour runvitals.
warning-time-moved = Ces états ont été calculés pour un instant choisi. Ils ne montrent pas ce qui s’est réellement passé.
warning-not-yet-heard =
    { $count ->
        [one] { $n } session est peut-être « Fantôme ». Elle apparaît « En cours » pendant que runvitals vérifie.
        [many] { $n } de sessions sont peut-être « Fantôme ». Elles apparaissent « En cours » pendant que runvitals vérifie.
       *[other] { $n } sessions sont peut-être « Fantôme ». Elles apparaissent « En cours » pendant que runvitals vérifie.
    }
warning-was-down = La source était indisponible ou en cours de chargement lors de l’enregistrement : des lignes peuvent manquer ou être périmées.
warning-no-statuses = Ces lignes n’indiquent aucun état : rien ne peut être vérifié. Enregistrez plutôt le résultat de sessions.list.
warning-no-events = La passerelle n’envoie pas les changements : cette page a donc du retard.
warning-no-audit = Le journal d’audit est illisible ou pas encore à jour : une exécution « Bloquée » peut apparaître « En échec ».
blind-spot-past-blocked = Cette passerelle n’a pas de journal d’audit : une exécution bloquée apparaît « En échec » si elle vient d’un canal de discussion ou a pris fin avant la connexion de runvitals.
blind-spot-approvals = Sans accès administrateur, les approbations et questions en attente sont invisibles : il peut donc y en avoir.
blind-spot-live-runs = Les fichiers n’indiquent pas quelles exécutions sont actives : une exécution longue mais saine peut apparaître comme « Fantôme ».
blind-spot-blocked = Faute de journal d’audit, une exécution bloquée peut apparaître « En échec ».
