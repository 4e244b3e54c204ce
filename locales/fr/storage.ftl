storage-total = Les sessions occupent { $size } sur le disque
storage-listed = Analysé le { $time }.
storage-rescan = Réanalyser
storage-loading = Analyse des répertoires…
storage-none = Aucun répertoire OpenClaw à mesurer. Lancez runvitals sur la machine de la passerelle, sans SOURCE ou avec son répertoire d’état.
storage-unanswered = runvitals n’a pas répondu. Relancez l’analyse pour faire le point.
storage-failed = Rien ne peut être mesuré ni supprimé ici tant que ce problème n’est pas résolu :
storage-held = Rien n’est supprimé ici, car le répertoire se trouve derrière un lien ou appartient à une autre installation d’OpenClaw. Pour le purger, passez-le à runvitals prune.
storage-usage = Utilisation par agent et par type
storage-largest = Fichiers les plus volumineux
kind-deleted = Archives de sessions supprimées
kind-reset = Archives de sessions réinitialisées
kind-bak = Sauvegardes
kind-repair-copy = Copies de réparation
kind-temporary = Fichiers temporaires
kind-unpublished = Archives en cours d’écriture
kind-transcripts = Transcriptions actives
kind-unused-transcripts = Transcriptions qu’aucune session n’utilise
kind-checkpoints = Points de contrôle
kind-store = Registre des sessions
kind-database = Base de données
kind-free-pages = Espace libre dans la base de données
kind-cold = Historique froid
kind-prompts = Prompts enregistrés
kind-migration-backups = Sauvegardes de migration
kind-other = Autres fichiers
prune-heading = Supprimer les anciens fichiers
prune-bad-config = Les champs ne sont pas préremplis d’après la configuration d’OpenClaw, car elle contient une erreur :
prune-intro = Saisissez une ancienneté comme 30d ou une taille comme 2gb pour voir l’espace qui serait libéré. Un champ vide ne fixe aucune limite.
prune-deleted = Sessions supprimées de plus de
prune-reset = Sessions réinitialisées de plus de
prune-leftovers = Copies de réparation et fichiers temporaires de plus de
prune-max-bytes = Quota disque par agent
prune-high-water = En cas de dépassement, réduire à
prune-not-an-age = Saisissez une ancienneté comme 30d ou 12h.
prune-months-or-minutes = m peut désigner des mois ou des minutes. Écrivez les jours sous la forme 180d, ou les minutes sous la forme 6min.
prune-not-a-size = Saisissez une taille comme 500mb ou 2gb.
prune-no-size-unit = Ajoutez une unité, comme dans 500mb.
prune-zero-size = La taille doit être supérieure à zéro.
prune-nothing = Rien ne serait supprimé.
prune-would-free =
    { $count ->
        [one] Supprimer { $n } fichier libérerait { $size }.
        [many] Supprimer { $n } de fichiers libérerait { $size }.
       *[other] Supprimer { $n } fichiers libérerait { $size }.
    }
prune-in-database =
    { $count ->
        [one] La base de données d’OpenClaw garde sa propre copie de { $n } de ces conversations, que cette opération n’efface pas.
        [many] La base de données d’OpenClaw garde ses propres copies de { $n } de ces conversations, que cette opération n’efface pas.
       *[other] La base de données d’OpenClaw garde ses propres copies de { $n } de ces conversations, que cette opération n’efface pas.
    }
prune-out-of-reach = Pour l’agent { $name }, supprimer des archives ne suffit pas à respecter le quota de { $budget } : aucune n’est donc supprimée au titre du quota. L’espace est occupé par :
prune-stops-at-budget = Pour l’agent { $name }, supprimer des archives ne suffit pas à descendre à { $mark } : la purge s’arrête donc au quota de { $budget }. Le reste est occupé par :
prune-files = Fichiers à supprimer
prune-files-shown = Affichage des { $shown } premiers sur { $total }.
prune-show-more = Afficher plus
prune-remove = Supprimer ces fichiers
prune-ask =
    { $count ->
        [one] Supprimer { $n } fichier ?
        [many] Supprimer { $n } de fichiers ?
       *[other] Supprimer { $n } fichiers ?
    }
prune-confirm-effect = Seuls les fichiers de cet aperçu seront supprimés. À moins que la base de données n’en ait une copie, leurs conversations seront définitivement perdues.
prune-applying = Suppression…
prune-plan-gone = L’aperçu n’était plus à jour : rien n’a été supprimé. Vérifiez le nouvel aperçu.
prune-freed =
    { $count ->
        [one] { $n } fichier supprimé. Espace libéré : { $size }.
        [many] { $n } de fichiers supprimés. Espace libéré : { $size }.
       *[other] { $n } fichiers supprimés. Espace libéré : { $size }.
    }
prune-kept-changed =
    { $count ->
        [one] { $n } fichier a été conservé, car lui-même ou son répertoire avait changé depuis l’aperçu.
        [many] { $n } de fichiers ont été conservés, car eux-mêmes ou leur répertoire avaient changé depuis l’aperçu.
       *[other] { $n } fichiers ont été conservés, car eux-mêmes ou leur répertoire avaient changé depuis l’aperçu.
    }
prune-failures = Impossible de supprimer ces éléments :
