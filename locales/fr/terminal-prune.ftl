pruning-measuring = Mesure de { $path }
pruning-removing = Suppression de fichiers dans { $path }
pruning-total = Total
pruning-files =
    { $count ->
        [one] { $n } fichier
        [many] { $n } de fichiers
       *[other] { $n } fichiers
    }
pruning-removed = Fichiers supprimés
pruning-too-old = trop ancien
pruning-over-budget = quota dépassé
pruning-newest = Le plus récent a été écrit { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } conversation sera définitivement perdue.
        [many] { $n } de conversations seront définitivement perdues.
       *[other] { $n } conversations seront définitivement perdues.
    }
pruning-declined = Rien n’a été supprimé.
pruning-dry-run = C’était une simulation. Ajoutez --apply pour les supprimer.
pruning-no-sessions = { $path } ne contient aucune session.
pruning-no-thresholds = Aucun seuil n’est défini : rien ne serait supprimé. Indiquez --deleted, --reset, --leftovers ou --max-bytes.
pruning-only-warns = Les seuils de { $path } ne sont pas utilisés, car session.maintenance.mode vaut "warn".
pruning-thresholds = Seuils tirés de { $path } : { $settings }.
pruning-old-release = Dans cette version d’OpenClaw, les archives de sessions supprimées suivent pruneAfter.
pruning-leftovers = Pour supprimer les anciennes copies de réparation et les anciens fichiers temporaires, indiquez --leftovers 7d.
pruning-vanished = Fichiers qui avaient déjà disparu : { $files }.
pruning-linked = { $path } se trouve derrière un lien et reste donc intact. Pour le purger, indiquez-le comme DIR.
pruning-other-state = { $path } se trouve dans le répertoire d’état d’un autre OpenClaw et reste donc intact. Pour le purger, indiquez-le comme DIR.
pruning-skipped = { $error }. Rien de ce qui en dépend n’est purgé.
pruning-replaced = { $path } n’est plus le répertoire qui a été analysé, rien n’y est donc supprimé
pruning-cannot-remove = impossible de supprimer { $path }
pruning-cannot-ask = impossible de demander confirmation avant de supprimer. Ajoutez --yes pour passer la question
pruning-future = --now est dans le futur, --apply supprimerait donc des fichiers encore trop récents. Retirez l’une des deux options
pruning-cold = il contient des transcriptions froides, qui peuvent être la seule copie de l’historique d’une session active
pruning-relative-store = session.store est un chemin relatif, qui dépend donc de l’endroit où la passerelle a été lancée
pruning-zero-age = la valeur doit être supérieure à zéro, ou `false`
