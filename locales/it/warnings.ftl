warning-unreadable-rows =
    { $count ->
        [one] { $n } riga illeggibile è stata omessa.
        [many] { $n } di righe illeggibili sono state omesse.
       *[other] { $n } righe illeggibili sono state omesse.
    }
warning-missing-rows-of = Sessioni lette: solo { $listed } su { $total }. Le sessioni fantasma di solito sono vecchie, quindi è probabile che siano tra le restanti.
warning-missing-rows = La fonte contiene più sessioni di quelle lette. Le sessioni fantasma di solito sono vecchie, quindi è probabile che siano tra le restanti.
warning-unreadable-records = Non è stato possibile leggere job, consegne o approvazioni, quindi i relativi problemi potrebbero sfuggire.
warning-unreadable-store = Le sessioni di un agente sono illeggibili e sono state omesse.
warning-agents-unchecked = Il gateway non ha elencato i suoi agenti, quindi potrebbero mancare le sessioni di uno di essi.
warning-filtered-for-user = Il gateway elenca solo le sessioni che un singolo utente può vedere. Connettiti con il suo token o la sua password condivisi per vederle tutte.
warning-only-recent = Questo elenco omette le sessioni più vecchie, tra cui di solito si trovano quelle fantasma. Salvalo di nuovo senza --active.
warning-unimported-store = Questo file contiene sessioni che mancano nel database dell’agente e che sono state omesse. Esegui openclaw doctor per importarle.
warning-duplicate-keys =
    { $count ->
        [one] { $n } chiave indica una sessione diversa in ogni file, e viene mostrata solo la più recente. Apri i file uno alla volta.
        [many] { $n } di chiavi indicano una sessione diversa in ogni file, e vengono mostrate solo le più recenti. Apri i file uno alla volta.
       *[other] { $n } chiavi indicano una sessione diversa in ogni file, e vengono mostrate solo le più recenti. Apri i file uno alla volta.
    }
warning-newer-schema = Questo database proviene da una versione di OpenClaw più recente di quelle note a runvitals, quindi le sue sessioni potrebbero essere lette in modo errato. Aggiorna runvitals.
warning-time-moved = Questi stati sono stati calcolati per un momento scelto. Non mostrano ciò che è accaduto davvero.
warning-not-yet-heard =
    { $count ->
        [one] { $n } sessione potrebbe essere «Fantasma». Appare «In corso» mentre runvitals controlla.
        [many] { $n } di sessioni potrebbero essere «Fantasma». Appaiono «In corso» mentre runvitals controlla.
       *[other] { $n } sessioni potrebbero essere «Fantasma». Appaiono «In corso» mentre runvitals controlla.
    }
warning-was-down = Al momento del salvataggio la fonte non era disponibile o era ancora in caricamento, quindi alcune righe potrebbero mancare o non essere aggiornate.
warning-no-statuses = Queste righe non riportano alcuno stato, quindi non si può controllare nulla. Salva invece il risultato di sessions.list.
warning-no-events = Il gateway non invia le modifiche, quindi questa pagina è in ritardo.
warning-no-audit = Il log di audit è illeggibile o non ancora aggiornato, quindi un’esecuzione «Bloccata» può apparire come «Non riuscita».
blind-spot-past-blocked = Questo gateway non ha un log di audit, quindi un’esecuzione bloccata appare come «Non riuscita» se proviene da un canale di chat o è terminata prima che runvitals si connettesse.
blind-spot-approvals = Senza accesso da amministratore le approvazioni e le domande in sospeso non sono visibili, quindi potrebbero essercene in attesa.
blind-spot-live-runs = I file non indicano quali esecuzioni sono attive, quindi un’esecuzione lunga ma regolare può apparire come «Fantasma».
blind-spot-blocked = In mancanza di un log di audit, un’esecuzione bloccata può apparire come «Non riuscita».
