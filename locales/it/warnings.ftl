warning-unreadable-rows =
    { $count ->
        [one] { $n } riga illeggibile è stata omessa.
        [many] { $n } di righe illeggibili sono state omesse.
       *[other] { $n } righe illeggibili sono state omesse.
    }
warning-missing-rows-of = Sessioni lette: solo { $listed } su { $total }. Le sessioni fantasma sono vecchie, quindi è probabile che siano tra le restanti.
warning-missing-rows = La fonte contiene più sessioni di quelle lette. Le sessioni fantasma sono vecchie, quindi è probabile che siano tra le restanti.
warning-unreadable-store = Le sessioni di un agente sono illeggibili e sono state omesse.
warning-was-down = Al momento del salvataggio la fonte non era disponibile o era ancora in caricamento, quindi alcune righe potrebbero mancare o non essere aggiornate.
warning-no-statuses = Queste righe non riportano alcuno stato, quindi non si può valutare nulla. Salva invece il risultato di sessions.list.
warning-no-events = Il gateway non invia le modifiche, quindi questa pagina è in ritardo.
warning-no-audit = Il log di audit è illeggibile o non ancora aggiornato, quindi un’esecuzione «Bloccata» può apparire come «Non riuscita».
blind-spot-past-blocked = Questo gateway non ha un log di audit, quindi un’esecuzione bloccata appare come «Non riuscita» se proviene da un canale di chat o è terminata prima che runvitals si connettesse.
blind-spot-approvals = Senza accesso da amministratore le approvazioni e le domande in sospeso non sono visibili, quindi potrebbero essercene in attesa.
blind-spot-live-runs = I file non indicano quali esecuzioni sono attive, quindi un’esecuzione lunga ma regolare può apparire come «Fantasma».
blind-spot-blocked = In mancanza di un log di audit, un’esecuzione bloccata può apparire come «Non riuscita».
