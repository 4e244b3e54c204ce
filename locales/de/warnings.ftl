warning-unreadable-rows =
    { $count ->
        [one] { $n } Eintrag war nicht lesbar und wird ausgelassen.
       *[other] { $n } Einträge waren nicht lesbar und werden ausgelassen.
    }
warning-missing-rows-of = Gelesene Sitzungen: nur { $listed } von { $total }. Verwaiste Sitzungen sind meist alt und daher wahrscheinlich unter den übrigen.
warning-missing-rows = Die Quelle enthält mehr Sitzungen, als gelesen wurden. Verwaiste Sitzungen sind meist alt und daher wahrscheinlich unter den übrigen.
warning-unreadable-records = Jobs, Zustellungen oder Freigaben waren nicht lesbar. Probleme damit können daher unbemerkt bleiben.
warning-unreadable-store = Die Sitzungen eines Agenten waren nicht lesbar und werden ausgelassen.
warning-agents-unchecked = Das Gateway hat seine Agenten nicht aufgelistet, daher können die Sitzungen eines Agenten fehlen.
warning-filtered-for-user = Das Gateway listet nur die Sitzungen auf, die ein einzelner Benutzer sehen darf. Verbinden Sie sich mit seinem gemeinsamen Token oder Passwort, um alle zu sehen.
warning-only-recent = Diese Liste lässt ältere Sitzungen aus, und gerade dort finden sich meist die verwaisten. Speichern Sie sie erneut ohne --active.
warning-unimported-store = Diese Datei enthält Sitzungen, die in der Datenbank des Agenten fehlen und ausgelassen werden. Führen Sie openclaw doctor aus, um sie zu importieren.
warning-duplicate-keys =
    { $count ->
        [one] { $n } Schlüssel bezeichnet in jeder Datei eine andere Sitzung, und nur die neuere wird angezeigt. Öffnen Sie die Dateien einzeln.
       *[other] { $n } Schlüssel bezeichnen in jeder Datei eine andere Sitzung, und nur die neueren werden angezeigt. Öffnen Sie die Dateien einzeln.
    }
warning-newer-schema = Diese Datenbank stammt von einer neueren OpenClaw-Version, als runvitals kennt. Ihre Sitzungen könnten daher falsch gelesen werden. Aktualisieren Sie runvitals.
warning-time-moved = Diese Status wurden für einen gewählten Zeitpunkt berechnet. Sie zeigen nicht, was wirklich geschehen ist.
warning-not-yet-heard =
    { $count ->
        [one] { $n } Sitzung ist möglicherweise verwaist. Sie erscheint als „Läuft“, solange runvitals das prüft.
       *[other] { $n } Sitzungen sind möglicherweise verwaist. Sie erscheinen als „Läuft“, solange runvitals das prüft.
    }
warning-was-down = Beim Speichern war die Quelle nicht verfügbar oder wurde noch geladen. Einträge können daher fehlen oder veraltet sein.
warning-no-statuses = Diese Einträge haben keinen Status, daher lässt sich nichts prüfen. Speichern Sie stattdessen das Ergebnis von sessions.list.
warning-no-events = Das Gateway sendet keine Änderungen, daher hinkt diese Seite hinterher.
warning-no-audit = Das Audit-Log ist nicht lesbar oder noch nicht aktuell. Ein Lauf kann daher als „Fehlgeschlagen“ statt als „Blockiert“ erscheinen.
blind-spot-past-blocked = Dieses Gateway hat kein Audit-Log. Ein blockierter Lauf erscheint daher als „Fehlgeschlagen“, wenn er aus einem Chatkanal kam oder endete, bevor runvitals verbunden war.
blind-spot-approvals = Ausstehende Freigaben und Fragen sind ohne Adminzugriff nicht sichtbar. Es könnten also welche offen sein.
blind-spot-live-runs = Dateien zeigen nicht, welche Läufe aktiv sind. Ein langer, intakter Lauf kann daher als „Verwaist“ erscheinen.
blind-spot-blocked = Ohne Audit-Log kann ein blockierter Lauf als „Fehlgeschlagen“ erscheinen.
