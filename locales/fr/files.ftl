open-file = Ouvrir un fichier
open-title = Aperçu d’un fichier enregistré
open-intro = Déposez des fichiers sur cette page, choisissez-les ou collez leur contenu. Ils sont évalués dans ce navigateur et rien n’est envoyé.
open-formats = Formats acceptés : résultat de sessions.list, sortie de openclaw sessions --json, registres sessions.json et exports de runvitals.
open-pick = Choisir des fichiers
open-paste-label = Coller du JSON
open-paste-submit = Afficher l’aperçu
pasted-text = Texte collé
preview-close = Fermer l’aperçu

file-error-title = Impossible de lire { $name }
file-error-dismiss = Ignorer
file-empty-fix = Le fichier est vide. Enregistrez-le de nouveau et vérifiez que la commande qui l’a écrit a réussi.
file-too-large-fix = Le fichier dépasse la limite de { $megabytes } Mo. Passez son chemin à runvitals export, un agent à la fois.
file-too-many-rows-fix = Le fichier dépasse la limite de 250 000 lignes. Enregistrez les sessions d’un agent à la fois.
file-compressed-fix = Le fichier est compressé. Décompressez-le, puis ouvrez le fichier qu’il contient.
file-several-listings-fix = Le fichier contient plusieurs listes. Enregistrez chacune dans son propre fichier, puis ouvrez-les ensemble.
file-cut-short-fix = Le fichier est tronqué. Enregistrez-le ou copiez-le de nouveau, en entier.
file-not-json-fix = Ce n’est pas du JSON. Retirez tout ce qui précède ou suit le JSON lui-même.
file-not-sessions-fix = C’est du JSON, mais ni une liste de sessions, ni un registre de sessions, ni un export.
file-refusal-fix = Le fichier contient un refus de la passerelle, et aucune session. Corrigez le problème, puis enregistrez-le de nouveau.
file-newer-export-fix = Cet export provient d’une version plus récente. Mettez runvitals à jour pour l’ouvrir.
file-database-fix = Un navigateur ne peut pas lire une base SQLite avec son journal. Exécutez cette commande sur la machine de la base, puis ouvrez le fichier produit. Si OpenClaw n’est pas dans ~/.openclaw, indiquez son répertoire d’état ou le chemin de la base.
file-unreadable-fix = Le navigateur n’a pas pu le lire. S’il s’agit d’un dossier, choisissez les fichiers qu’il contient.

as-of-label = Situation au
as-of-grace = Délai de grâce, en secondes
as-of-reset = Rétablir
as-of-hint = Modifiez l’heure ou le délai de grâce pour voir ce qui passerait à l’état « Fantôme ».
as-of-moved = Simulation : ces diagnostics valent pour l’heure et le délai de grâce choisis ici, en supposant que rien d’autre ne se soit produit.

export-menu = Exporter
export-snapshot = Instantané (JSON)
export-redacted = Instantané sans les noms (JSON)
export-csv = Feuille de calcul (CSV)

last-snapshot = Ce navigateur a conservé un instantané de { $name }, pris { $ago }.
last-snapshot-open = Ouvrir le dernier instantané
last-snapshot-forget = Effacer
