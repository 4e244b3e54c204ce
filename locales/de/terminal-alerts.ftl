alert-resolved = Behoben: { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } Problem ist behoben
       *[other] { $n } Probleme sind behoben
    }
alert-more = Und { $n } mehr, zu sehen in der Konsole.
alert-effects-left = Manches, was dadurch gestoppt wurde, ist seitdem noch nicht erfolgreich gelaufen.
alert-flapping = Das tritt immer wieder auf. Die nächste Meldung kommt, wenn es { $duration } lang ausgeblieben ist.
alert-unwatched = runvitals kann { $name } nicht überwachen, bis dies behoben ist.
alert-start-host = Starten Sie NanoClaw. Bis dahin wird keine Nachricht beantwortet.
alert-test-title = Ein Test von runvitals
alert-test-text = Alarme kommen künftig hier an.
alerts-sent = { $name }: gesendet
alerts-not-sent = { $name }: nicht gesendet. { $reason }
alerts-none = die Konfiguration enthält keine Alarme. Fügen Sie einen hinzu, etwa { $example }
alerts-error-field = bei einem Ziel vom Typ { $type } ist `{ $name }` nicht erlaubt
alerts-error-url = muss eine Adresse sein, die mit https:// oder http:// beginnt
alerts-error-token = muss aus ASCII-Zeichen ohne Leerzeichen bestehen
