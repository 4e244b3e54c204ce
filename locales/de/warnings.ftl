warning-unreadable-rows =
    { $count ->
        [one] { $n } Eintrag war nicht lesbar und wird ausgelassen.
       *[other] { $n } Einträge waren nicht lesbar und werden ausgelassen.
    }
warning-missing-rows-of = Gelesene Sitzungen: nur { $listed } von { $total }. Verwaiste Sitzungen sind alt und daher wahrscheinlich unter den übrigen.
warning-missing-rows = Die Quelle enthält mehr Sitzungen, als gelesen wurden. Verwaiste Sitzungen sind alt und daher wahrscheinlich unter den übrigen.
warning-unreadable-store = Die Sitzungen eines Agenten waren nicht lesbar und werden ausgelassen.
warning-was-down = Beim Speichern war die Quelle nicht verfügbar oder wurde noch geladen. Einträge können daher fehlen oder veraltet sein.
warning-no-statuses = Diese Einträge haben keinen Status, daher lässt sich nichts bewerten. Speichern Sie stattdessen das Ergebnis von sessions.list.
warning-no-events = Das Gateway sendet keine Änderungen, daher hinkt diese Seite hinterher.
warning-no-audit = Das Audit-Log ist nicht lesbar oder noch nicht aktuell. Ein Lauf kann daher als „Fehlgeschlagen“ statt als „Blockiert“ erscheinen.
blind-spot-past-blocked = Dieses Gateway hat kein Audit-Log. Ein blockierter Lauf erscheint daher als „Fehlgeschlagen“, wenn er aus einem Chatkanal kam oder endete, bevor runvitals verbunden war.
blind-spot-approvals = Ausstehende Freigaben und Fragen sind ohne Adminzugriff nicht sichtbar. Es könnten also welche offen sein.
blind-spot-live-runs = Dateien zeigen nicht, welche Läufe aktiv sind. Ein langer, intakter Lauf kann daher als „Verwaist“ erscheinen.
blind-spot-blocked = Ohne Audit-Log kann ein blockierter Lauf als „Fehlgeschlagen“ erscheinen.
