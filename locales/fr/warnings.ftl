warning-unreadable-rows =
    { $count ->
        [one] { $n } ligne illisible a été omise.
        [many] { $n } de lignes illisibles ont été omises.
       *[other] { $n } lignes illisibles ont été omises.
    }
warning-missing-rows-of = Sessions lues : seulement { $listed } sur { $total }. Les sessions fantômes étant anciennes, elles figurent sans doute parmi les autres.
warning-missing-rows = Toutes les sessions de la source n’ont pas été lues. Les sessions fantômes étant anciennes, elles figurent sans doute parmi les autres.
warning-unreadable-store = Les sessions d’un agent sont illisibles et ont été omises.
warning-was-down = La source était indisponible ou en cours de chargement lors de l’enregistrement : des lignes peuvent manquer ou être périmées.
warning-no-statuses = Ces lignes n’indiquent aucun état : rien ne peut être évalué. Enregistrez plutôt le résultat de sessions.list.
warning-no-events = La passerelle n’envoie pas les changements : cette page a donc du retard.
warning-no-audit = Le journal d’audit est illisible ou pas encore à jour : une exécution « Bloquée » peut apparaître « En échec ».
blind-spot-past-blocked = Cette passerelle n’a pas de journal d’audit : une exécution bloquée apparaît « En échec » si elle vient d’un canal de discussion ou a pris fin avant la connexion de runvitals.
blind-spot-approvals = Sans accès administrateur, les approbations et questions en attente sont invisibles : il peut donc y en avoir.
blind-spot-live-runs = Les fichiers n’indiquent pas quelles exécutions sont actives : une exécution longue mais saine peut apparaître comme « Fantôme ».
blind-spot-blocked = Faute de journal d’audit, une exécution bloquée peut apparaître « En échec ».
