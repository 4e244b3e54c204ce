alert-resolved = Résolu : { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } point est résolu
        [many] { $n } de points sont résolus
       *[other] { $n } points sont résolus
    }
alert-more = Et { $n } de plus, à voir dans la console.
alert-effects-left = Une partie de ce que ce problème a arrêté ne s’est pas exécutée correctement depuis.
alert-flapping = Ce problème revient sans cesse. La prochaine notification arrivera quand il aura disparu pendant { $duration }.
alert-unwatched = runvitals ne peut pas surveiller { $name } tant que ce problème n’est pas réglé.
alert-start-host = Lancez NanoClaw. D’ici là, aucun message ne recevra de réponse.
alert-test-title = Un test de runvitals
alert-test-text = Les notifications arriveront ici.
alerts-sent = { $name } : envoyée
alerts-not-sent = { $name } : non envoyée. { $reason }
alerts-none = la configuration ne définit aucune notification. Ajoutez-en une, par exemple { $example }
alerts-error-field = une destination de type { $type } n’accepte pas `{ $name }`
alerts-error-url = la valeur doit être une adresse commençant par https:// ou http://
alerts-error-token = la valeur doit être en ASCII, sans espaces
