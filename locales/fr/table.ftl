filters-label = Filtrer par état
search-label = Rechercher des sessions
search-placeholder = Chercher nom, clé, modèle ou erreur
filters-more = Filtrer
filters-clear = Effacer les filtres
filters-hide-attention =
    { $count ->
        [one] Les filtres masquent { $n } session qui demande votre attention.
        [many] Les filtres masquent { $n } de sessions qui demandent votre attention.
       *[other] Les filtres masquent { $n } sessions qui demandent votre attention.
    }
filters-matches =
    { $count ->
        [one] { $n } session trouvée.
        [many] { $n } de sessions trouvées.
       *[other] { $n } sessions trouvées.
    }
filter-only = Seulement { $value }
filter-exclude = Exclure { $value }
filter-excluded = Sauf { $value }
filter-remove = Retirer ce filtre
dimension-source = Source
dimension-agent = Agent
dimension-kind = Type
dimension-runtime = Runtime
table-label = Sessions
column-status = État
column-session = Session
column-reason = Résumé
column-model = Agent et modèle
column-activity = Dernière activité
usage-running = En cours depuis { $duration }
usage-ran = A duré { $duration }
usage-tokens =
    { $count ->
        [one] { $n } jeton
        [many] { $n } de jetons
       *[other] { $n } jetons
    }
table-no-match = Aucune session ne correspond aux filtres.
table-select-all = Sélectionner toutes les sessions trouvées
table-select = Sélectionner { $name }
table-group =
    { $count ->
        [one] { $n } session similaire
        [many] { $n } de sessions similaires
       *[other] { $n } sessions similaires
    }
selection-count =
    { $count ->
        [one] { $n } sélectionnée
        [many] { $n } sélectionnées
       *[other] { $n } sélectionnées
    }
selection-clear = Tout désélectionner
session-muted = Alertes masquées
session-muted-help = La configuration masque les alertes de cette session : elles ne sont pas comptées.
mark-acknowledge = Acquitter
mark-snooze = Reporter de { $duration }
mark-undo = Réactiver l’alerte
mark-acknowledged = Acquittée
mark-snoozed = Reportée jusqu’au { $time }
mark-help = Valable dans ce navigateur, jusqu’à la prochaine exécution de la session.
detail-label = Détails de la session
detail-gone = Cette session ne figure pas dans la liste. Elle a peut-être été supprimée ou archivée.
detail-next = Que faire
detail-nothing-to-do = Aucune action requise.
detail-read-only =
    { $place ->
        [page] Cette console est en lecture seule. Pour agir d’ici, déconnectez-vous, puis reconnectez-vous en autorisant les actions.
       *[server] Cette console est en lecture seule. Pour agir d’ici, lancez runvitals avec --allow-actions.
    }
detail-stock-link = Ouvrir dans OpenClaw
detail-evidence = Indices
presence-present = Présent
presence-absent = Absent
presence-unknown = Inconnu
clue-live-run = Exécution active
clue-activity = Activité observée par runvitals
clue-subagent = Sous-agent actif
clue-external = Runtime externe (ACP)
clue-end = Fin d’exécution enregistrée
clue-aborted = Trace d’une interruption de l’exécution
clue-blocked = Trace d’un blocage de l’exécution
clue-approval = Approbation en attente
clue-question = Question en attente
detail-facts = Détails
fact-shown = État affiché
fact-stored = État enregistré
fact-none = Aucun
fact-rule = Règle
fact-started = Début de l’exécution
fact-ended = Fin de l’exécution
fact-model = Modèle
fact-session-id = ID de session
fact-channel = Canal
fact-usage = Consommation
fact-error = Dernière erreur
limit-grace = Sans exécution active, avant « Fantôme »
limit-silence = Sans événement, avant « Silencieuse »
limit-external = Externe et sans activité, avant « Non vérifiée »
detail-transitions = Changements observés
detail-no-transitions = Aucun depuis l’ouverture de cette page.
detail-became = est passée à
detail-parent = Session parente
detail-children = Sessions enfants
detail-messages = Messages récents
detail-no-messages = Aucun message.
role-user = Utilisateur
role-assistant = Assistant
role-tool = Outil
role-other = Système
rows-left-out =
    { $count ->
        [one] { $n } session n’est pas encore chargée.
        [many] { $n } de sessions ne sont pas encore chargées.
       *[other] { $n } sessions ne sont pas encore chargées.
    }
