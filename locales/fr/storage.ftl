storage-total = Les sessions occupent { $size } sur le disque
storage-listed = Analysé le { $time }.
storage-rescan = Réanalyser
storage-loading = Analyse des répertoires…
storage-none = Aucun répertoire OpenClaw à mesurer. Lancez runvitals sur la machine de la passerelle, sans SOURCE ou avec son répertoire d’état.
storage-unanswered = runvitals n’a pas répondu. Relancez l’analyse pour faire le point.
storage-failed = Rien ne peut être mesuré ni supprimé ici tant que ce problème n’est pas résolu :
storage-held = Rien n’est supprimé ici, car le répertoire se trouve derrière un lien ou appartient à une autre installation d’OpenClaw. Pour le purger, passez-le à runvitals prune.
storage-usage = Utilisation par agent et par type
kind-deleted = Archives de sessions supprimées
kind-reset = Archives de sessions réinitialisées
kind-bak = Sauvegardes
kind-unpublished = Archives en cours d’écriture
kind-transcripts = Transcriptions actives
kind-store = Registre des sessions
kind-database = Base de données
kind-cold = Historique froid
kind-prompts = Prompts enregistrés
kind-other = Autres fichiers

prune-intro = Saisissez une ancienneté comme 30d ou une taille comme 2gb pour voir l’espace qui serait libéré. Un champ vide ne fixe aucune limite.
prune-deleted = Sessions supprimées de plus de
prune-reset = Sessions réinitialisées de plus de
prune-max-bytes = Quota disque par agent
prune-high-water = En cas de dépassement, réduire à
prune-not-an-age = Saisissez une ancienneté comme 30d ou 12h.
prune-not-a-size = Saisissez une taille comme 500mb ou 2gb.
prune-zero-size = La taille doit être supérieure à zéro.
prune-nothing = Rien ne serait supprimé.
prune-in-database =
    { $count ->
        [one] La base de données d’OpenClaw garde sa propre copie de { $n } de ces conversations, que cette opération n’efface pas.
        [many] La base de données d’OpenClaw garde ses propres copies de { $n } de ces conversations, que cette opération n’efface pas.
       *[other] La base de données d’OpenClaw garde ses propres copies de { $n } de ces conversations, que cette opération n’efface pas.
    }
prune-files = Fichiers à supprimer
prune-files-shown = Affichage des { $shown } premiers sur { $total }.
prune-confirm-effect = Seuls les fichiers de cet aperçu seront supprimés. À moins que la base de données n’en ait une copie, leurs conversations seront définitivement perdues.
prune-applying = Suppression…
prune-plan-gone = L’aperçu n’était plus à jour : rien n’a été supprimé. Vérifiez le nouvel aperçu.
prune-failures = Impossible de supprimer ces éléments :
