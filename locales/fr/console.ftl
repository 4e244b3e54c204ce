not-running = runvitals s’est arrêté. Rechargez la page pour réessayer.
title-attention = ({ $n }) runvitals
title-attention-outage = ({ $n } ?) runvitals
title-cannot-tell = (?) runvitals
close = Fermer
cancel = Annuler
tabs-label = Vues
tab-overview = Vue d’ensemble
tab-sessions = Sessions
tab-jobs = Tâches
tab-storage = Stockage
link-connecting = Connexion
link-loading = Chargement
link-live = En direct
link-old = Non actualisé
link-down = Déconnecté
link-on-disk = Sur disque
link-saved = Fichier enregistré
link-demo = Démo
source-version = OpenClaw { $version }
source-updated = Actualisé { $ago }
source-sign-out = Se déconnecter
notice-demo-title = Démo : ces sessions sont fictives
notice-demo = Pour voir les vôtres, lancez runvitals là où OpenClaw est installé, ou indiquez-lui l’adresse de votre passerelle :
notice-saved = Cette liste a été enregistrée { $ago }. Elle reflète la situation à ce moment-là.
notice-saved-undated = Ce fichier n’est pas daté : ses états sont donc calculés d’après l’heure actuelle. S’il est ancien, une exécution alors saine peut apparaître comme « Fantôme ».
notice-fallback = La passerelle est indisponible : ces sessions ont été lues dans son répertoire d’état, { $name }.
notice-frozen = Ces données ne sont plus à jour. Dernière actualisation : { $ago }.
notice-retry = Nouvelle tentative dans { $duration }.
notice-retrying = Nouvelle tentative en cours.
opening-code-used = Le lien à usage unique qui ouvre le navigateur a déjà été utilisé. Si ce n’était pas vous, quelqu’un d’autre sur cette machine a peut-être accès à la console. Exécutez « runvitals access revoke owner », puis relancez runvitals avec --no-open.
copy = Copier
copied = Copié
outlook-set-aside =
    { $count ->
        [one] { $n } alerte est acquittée ou reportée
        [many] { $n } d’alertes sont acquittées ou reportées
       *[other] { $n } alertes sont acquittées ou reportées
    }
outlook-all-clear = Tout va bien
outlook-nothing-found-then = Rien à signaler dans ce fichier
outlook-cannot-tell = Impossible de savoir si tout va bien
outlook-loading = Lecture des sessions…
coverage-whole =
    { $count ->
        [one] { $n } session vérifiée.
        [many] Toutes les sessions ({ $n }) ont été vérifiées.
       *[other] Les { $n } sessions ont été vérifiées.
    }
coverage-partial =
    { $count ->
        [one] { $n } session vérifiée. Il peut y en avoir d’autres.
        [many] { $n } de sessions vérifiées. Il peut y en avoir d’autres.
       *[other] { $n } sessions vérifiées. Il peut y en avoir d’autres.
    }
coverage-unknown =
    { $count ->
        [one] { $n } session a un état inconnu de runvitals.
        [many] { $n } de sessions ont un état inconnu de runvitals.
       *[other] { $n } sessions ont un état inconnu de runvitals.
    }
coverage-empty = Il n’y a aucune session.
findings-label = Alertes
findings-show = Afficher les alertes
finding-open = Ouvrir la session
finding-copy = Copier la commande
finding-similar =
    { $count ->
        [one] { $n } session a ce problème
        [many] { $n } de sessions ont ce problème
       *[other] { $n } sessions ont ce problème
    }
finding-follow =
    { $count ->
        [one] { $n } alerte en découle
        [many] { $n } d’alertes en découlent
       *[other] { $n } alertes en découlent
    }
finding-link-ended = Le problème auquel renvoie ce lien a pris fin.
finding-link-unlisted = Le problème auquel renvoie ce lien ne figure pas dans la liste, mais runvitals ne peut pas savoir s’il a pris fin.
show-more = Afficher plus ({ $n })
running-title = En cours actuellement
running-tool = Utilise { $tool }
jobs-none = Aucune tâche n’est planifiée.
jobs-unknown = Les tâches de cette source n’ont pas pu être lues.
job-name = Tâche
job-last-run = Dernière exécution
job-next-run = Prochaine exécution
job-outcome-ok = Réussie
job-outcome-error = En échec
job-outcome-skipped = Ignorée
job-outcome-none = Aucune à ce jour
job-due-in = Dans { $duration }
job-was-due = Devait démarrer { $ago }
job-off = Désactivée
job-unscheduled = Non planifiée
empty-hint = Les sessions apparaissent ici dès qu’un agent s’exécute.
chart-title = Dernière exécution de chaque session, sur { $span }
chart-bar = À partir du { $time }. Terminées : { $done }. Inachevées : { $unfinished }. Bloquées : { $blocked }.
chart-unfinished = Inachevée
settings = Paramètres
settings-language = Langue
settings-language-auto = Celle du navigateur
settings-language-failed = Cette langue n’a pas pu être chargée : la console s’affiche en anglais.
settings-theme = Thème
settings-theme-auto = Celui du système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-utc = Afficher les heures en UTC
settings-notify = Me signaler les nouvelles alertes
settings-notify-denied = Le navigateur n’autorise pas les notifications de cette page.
notification-title = { $status } : { $name }
keys-title = Raccourcis clavier
keys-search = Rechercher
keys-move = Ligne suivante ou précédente
keys-ends = Première ou dernière ligne
keys-open = Ouvrir les détails ou déplier un groupe
keys-check = Sélectionner la ligne
keys-close = Fermer les détails ou tout désélectionner
keys-help = Afficher cette liste
connect-title = Connexion à votre passerelle OpenClaw
connect-intro = Cette page communique directement avec la passerelle. Sauf si vous autorisez les actions, elle ne demande qu’un accès en lecture.
connect-url = Adresse de la passerelle
connect-secret = Jeton ou mot de passe
connect-secret-help = Il n’est transmis qu’à cette passerelle et n’est pas enregistré. Ce navigateur conserve tout au plus un jeton d’appareil en lecture seule.
connect-grace = Délai de grâce, en secondes
connect-grace-help = Durée pendant laquelle une session en cours peut rester sans exécution active avant d’être déclarée « Fantôme ».
connect-actions = Autoriser les actions
connect-actions-help = Demande un accès administrateur, pour voir les approbations et agir sur les sessions. Valable jusqu’au rechargement de la page.
connect-submit = Se connecter
connect-url-malformed = Ce n’est pas une adresse de passerelle. Elle doit ressembler à ws://127.0.0.1:18789.
connect-url-has-credentials = Retirez le nom d’utilisateur et le mot de passe de l’adresse, puis saisissez le secret ci-dessous.
connect-url-exposed = Le secret transiterait en clair sur Internet. Utilisez wss:// ou l’adresse privée de la passerelle.
