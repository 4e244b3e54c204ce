unreachable-title = Impossible de joindre la passerelle
unreachable-fix =
    { $place ->
        [page] Vérifiez l’adresse et assurez-vous que la passerelle est lancée. Sur un site HTTPS, le navigateur doit aussi être autorisé à accéder à votre réseau local. Sur la machine de la passerelle, exécutez :
       *[server] Vérifiez l’adresse et assurez-vous que la passerelle est lancée. Sur sa machine, exécutez :
    }
untrusted-certificate-title = Le certificat de la passerelle n’est pas approuvé
untrusted-certificate-fix = S’il est autosigné, lancez runvitals avec --tls-fingerprint et l’empreinte SHA-256 du certificat. Pour l’afficher, exécutez sur la machine de la passerelle :
not-a-gateway-title = Cette adresse n’est pas celle d’une passerelle OpenClaw
not-a-gateway-fix = Un service a répondu, mais sans la négociation propre à OpenClaw. Vérifiez le port et assurez-vous que l’éventuel proxy relaie les WebSockets.
connection-lost-title = La connexion à la passerelle a été perdue
connection-lost-fix = La passerelle redémarre peut-être. Si elle ne revient pas, exécutez sur sa machine :
unresponsive-title = La passerelle ne répond plus
unresponsive-fix = Elle est peut-être surchargée, ou cet ordinateur était en veille. Si elle ne revient pas, exécutez sur sa machine :
starting-title = La passerelle est en cours de démarrage
gateway-busy-title = La passerelle n’accepte pas de connexions pour le moment
starting-fix = Il suffit de patienter.
token-missing-title = La passerelle exige son jeton
token-rejected-title = La passerelle a refusé le jeton
give-token-fix =
    { $place ->
        [page] Saisissez la valeur de gateway.auth.token figurant dans le fichier openclaw.json de la passerelle.
       *[server] Il s’agit de gateway.auth.token dans le fichier openclaw.json de la passerelle. Si le fichier openclaw.json de cette machine contient un jeton pour cette passerelle, corrigez-le à cet endroit. Sinon, définissez OPENCLAW_GATEWAY_TOKEN, puis relancez runvitals.
    }
password-missing-title = La passerelle exige son mot de passe
password-rejected-title = La passerelle a refusé le mot de passe
give-password-fix =
    { $place ->
        [page] Saisissez la valeur de gateway.auth.password figurant dans le fichier openclaw.json de la passerelle.
       *[server] Il s’agit de gateway.auth.password dans le fichier openclaw.json de la passerelle. Si le fichier openclaw.json de cette machine contient un mot de passe pour cette passerelle, corrigez-le à cet endroit. Sinon, définissez OPENCLAW_GATEWAY_PASSWORD, puis relancez runvitals.
    }
device-token-rejected-title = La passerelle n’accepte plus le jeton de cet appareil
device-token-rejected-fix =
    { $place ->
        [page] Il a été révoqué ou remplacé. Saisissez le jeton ou le mot de passe de la passerelle pour vous reconnecter.
       *[server] Il a été révoqué ou remplacé. Définissez OPENCLAW_GATEWAY_TOKEN ou OPENCLAW_GATEWAY_PASSWORD, puis relancez runvitals.
    }
scope-mismatch-title = Le jeton de cet appareil n’autorise pas ce que demande runvitals
scope-mismatch-fix = Le jeton lui-même est valide. Connectez-vous une fois avec le jeton ou le mot de passe de la passerelle, puis approuvez la demande s’il en apparaît une ici :
secret-not-configured-title = La passerelle n’a ni jeton ni mot de passe à elle
secret-not-configured-fix = Personne ne peut se connecter tant qu’elle n’en a pas. Dans son fichier openclaw.json, définissez gateway.auth.token ou gateway.auth.password selon gateway.auth.mode, puis redémarrez la passerelle.
unauthorized-title = La passerelle n’a pas autorisé cette connexion
unauthorized-fix = Le jeton n’est pas forcément en cause. Derrière un proxy, vérifiez gateway.trustedProxies et assurez-vous que l’utilisateur du proxy est autorisé. Le journal de la passerelle indique la raison :
verified-user-required-title = La passerelle doit savoir qui se connecte
verified-user-required-fix = Elle attribue des rôles à des personnes : le jeton d’un appareil ne suffit donc pas. Passez par son proxy de confiance ou par Tailscale, ou utilisez le jeton ou le mot de passe de la passerelle.
identity-header-required-title = Le proxy n’a pas indiqué à la passerelle qui se connecte
identity-header-required-fix = Utilisez l’adresse du proxy, et non celle de la passerelle, et vérifiez que le proxy ajoute ses en-têtes d’identité aux requêtes WebSocket. Un jeton ne peut pas les remplacer.
tailscale-rejected-title = La passerelle n’a pas pu confirmer votre identité Tailscale
tailscale-rejected-fix = Utilisez son adresse Tailscale Serve depuis un appareil sur lequel une personne est connectée, ou utilisez le jeton ou le mot de passe de la passerelle. Sur les deux machines, vérifiez :
signature-rejected-title = La passerelle a refusé la signature de cet appareil
signature-rejected-fix = Le jeton n’est pas en cause. Si cela persiste, vérifiez que l’horloge de la passerelle est stable et qu’aucun proxy ne modifie les messages WebSocket, puis mettez à jour runvitals. Le journal de la passerelle en dit plus :
proxy-refused-title = La connexion a été refusée avant la négociation avec la passerelle
proxy-refused-fix = Un proxy placé devant la passerelle exige sans doute une authentification. Dans le fichier openclaw.json de cette machine, indiquez cette adresse dans gateway.remote.url et les en-têtes du proxy dans gateway.remote.edgeAuth.
rate-limited-title = La passerelle refuse les connexions après trop d’échecs
rate-limited-fix = Vérifiez le jeton ou le mot de passe, puis attendez quelques minutes la fin du verrouillage.
pairing-required-title = Cet appareil doit être associé
pairing-required-fix = Approuvez-le sur la machine de la passerelle. runvitals se connectera ensuite tout seul.
origin-refused-title = La passerelle n’autorise pas l’origine de cette page
origin-refused-fix = Ajoutez { $origin } à gateway.controlUi.allowedOrigins dans le fichier openclaw.json de la passerelle, en gardant les origines déjà présentes, puis redémarrez la passerelle :
missing-scope-title = Cet appareil n’est pas autorisé à lire les sessions
missing-scope-fix = La passerelle l’a accepté sans la portée operator.read. Repérez l’appareil nommé runvitals, supprimez-le, puis reconnectez-vous pour l’associer de nouveau :
protocol-mismatch-title = La passerelle utilise une autre version du protocole
protocol-mismatch-fix = La passerelle attend le protocole { $theirs }, et runvitals utilise le { $ours }. Mettez à jour le plus ancien des deux.
protocol-unknown-fix = La passerelle n’accepte pas le protocole { $ours }, qu’utilise runvitals. Mettez à jour le plus ancien des deux.
refused-title = La passerelle a refusé la connexion
list-failed-title = La passerelle n’a pas pu lister ses sessions
see-gateway-log-fix = Son journal devrait en indiquer la raison. Sur sa machine, exécutez :
unreadable-title = Impossible de lire la source
unreadable-fix =
    { $place ->
        [page] La page qui intègre cette console doit fournir un résultat de sessions.list.
       *[server] Elle est peut-être en cours d’écriture. Elle est relue à chaque modification.
    }
server-gone-title = Impossible de joindre runvitals
server-gone-fix = Le programme qui sert cette page s’est arrêté, ou le réseau est coupé. La page se reconnectera toute seule dès que runvitals sera lancé :
link-expired-title = Ce navigateur n’est pas authentifié
link-expired-fix = Il lui faut le lien affiché par runvitals à son dernier lancement, ou un lien créé avec « runvitals access add ». Si vous aviez un accès, il a pris fin.
