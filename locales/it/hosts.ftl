facet-starting = In avvio
reason-wake-grace = Il container è appena partito e non ha ancora ripreso il messaggio rimasto a metà.
reason-claim-live = Il container sta elaborando un messaggio.
reason-claim-stuck = Il container ha preso in carico un messaggio { $ago } e da allora non dà segni di vita.
reason-silent-too-long = Il container non dà segni di vita da più di { $limit }.
reason-claim-orphaned = Un messaggio risulta in elaborazione, ma non si sa di alcun container attivo.
reason-in-tool = Il container è impegnato in una chiamata a uno strumento iniziata { $ago }.
reason-tool-overdue = Una chiamata a uno strumento è iniziata { $ago } e ha superato il suo limite di { $limit }.
reason-later-turn = Il container ha preso in carico un messaggio { $ago } e sembra che lo stia elaborando.
reason-turn-hung = Il container ha preso in carico un messaggio { $ago } e da allora il modello non ha risposto.
reason-turn-lost = Il container si è arrestato a metà di un turno, quindi quel messaggio è probabilmente andato perso.
reason-retry-pending = Un messaggio attende un nuovo tentativo.
reason-turn-error = L’ultimo turno è terminato con un errore invece che con una risposta.
reason-delivery-failed = L’host ha rinunciato a inviare una risposta alla chat.
reason-reply-unsent = Una risposta è pronta, ma l’host non l’ha inviata.
reason-task-ended = Un’attività ricorrente non è riuscita e non ha altre esecuzioni pianificate.
reason-message-failed = Il messaggio più recente non è andato a buon fine.
reason-stopped-unanswered = Il container ha preso in carico un messaggio { $ago } e si è arrestato senza inviare nulla.
flag-unverified-turn = Potrebbe essere stato interrotto, oppure non aveva nulla da dire.
reason-due = Un messaggio attende di essere preso in carico.
reason-retries-exhausted = Tutti i nuovi tentativi per il messaggio più recente sono falliti.
reason-nothing-due = Nessun messaggio da elaborare al momento.
reason-closed = La sessione è chiusa.
reason-unreadable = Non è stato possibile leggerne i database.
nanoclaw-host-stopped = L’host NanoClaw non è attivo.
nanoclaw-loop =
    { $count ->
        [one] È in un ciclo di riavvii: il container si è arrestato { $n } volta sullo stesso messaggio.
        [many] È in un ciclo di riavvii: il container si è arrestato { $n } di volte sullo stesso messaggio.
       *[other] È in un ciclo di riavvii: il container si è arrestato { $n } volte sullo stesso messaggio.
    }
forecast-stop-in = Senza segni di vita, l’host arresterà il container tra circa { $duration }.
forecast-stop-now = L’host dovrebbe arrestare il container entro un minuto.
forecast-wake = L’host dovrebbe avviare un container entro un minuto.
forecast-stop-overdue = L’host avrebbe dovuto arrestare il container { $ago }, ma non l’ha fatto. Verifica che NanoClaw sia attivo.
forecast-wake-overdue = L’host avrebbe dovuto avviare un container { $ago }, ma nessuno è al lavoro. L’host non è attivo, oppure i suoi container non partono.
forecast-retry-next = Seguirà il nuovo tentativo { $retry } di { $most }.
forecast-retry-in = Il nuovo tentativo { $retry } di { $most } è previsto tra circa { $duration }.
forecast-give-up = I tentativi sono esauriti, quindi il messaggio non andrà a buon fine.
advice-nanoclaw-stale = L’host dovrebbe riprovare da solo a elaborare il messaggio. Se entro qualche minuto non cambia nulla, verifica che NanoClaw sia attivo.
advice-nanoclaw-blocked = Cerca la causa in logs/nanoclaw.error.log, poi invia di nuovo il messaggio. Non ci saranno altri tentativi automatici.
advice-nanoclaw-queued = Un messaggio attende da troppo tempo. Verifica che NanoClaw sia attivo e possa avviare i container.
advice-nanoclaw-host = Avvia NanoClaw. Fino ad allora nessun messaggio viene ricevuto, ritentato o inviato.
advice-nanoclaw-hung = Arresta il container, poi invia di nuovo il messaggio. Non ci saranno altri tentativi automatici, e anche i messaggi inviati nel frattempo andranno persi.
advice-nanoclaw-turn-lost = Invia di nuovo il messaggio, perché non ci saranno altri tentativi automatici. Cerca in logs/nanoclaw.error.log il motivo per cui il container si è arrestato.
advice-nanoclaw-turn-error = Leggi l’errore nella chat e correggine la causa, ad esempio la chiave del provider. Poi invia di nuovo il messaggio.
advice-nanoclaw-delivery-failed = Cerca in logs/nanoclaw.error.log il motivo per cui il canale ha rifiutato la risposta. Poi chiedila di nuovo, perché non verrà reinviata.
advice-nanoclaw-unsent = Verifica che NanoClaw sia attivo e, se lo è, riavvialo. Appena parte, invia le risposte in attesa.
advice-nanoclaw-task-ended = Cerca la causa in logs/nanoclaw.error.log, poi chiedi all’agente di pianificare di nuovo l’attività.
advice-nanoclaw-silent = Verifica che il provider risponda. Se non risponde, arresta il container: l’host riproverà a elaborare il messaggio.
advice-nanoclaw-unverified = Controlla la chat. Se l’ultimo messaggio richiedeva una risposta, invialo di nuovo.
advice-nanoclaw-question = Rispondi alla domanda nella chat prima che scada.
advice-nanoclaw-approval = Approva o rifiuta la richiesta nella chat in cui NanoClaw l’ha inviata.
advice-nanoclaw-loop = Cerca in logs/nanoclaw.error.log il motivo per cui il container continua ad arrestarsi.
nanoclaw-container = Container
nanoclaw-container-running = Attivo
nanoclaw-container-stopped = Arrestato
nanoclaw-claim = Messaggio preso in carico
nanoclaw-turn = Inizio del turno o della chiamata allo strumento
nanoclaw-heartbeat = Ultimo segno di vita
nanoclaw-heartbeat-none = Nessuno
nanoclaw-tool = Strumento in uso
nanoclaw-retries = Nuovi tentativi
nanoclaw-retries-used = { $retry } di { $most }
nanoclaw-verdict = Valutazione dell’host
nanoclaw-verdict-ok = Regolare
nanoclaw-verdict-claim-stuck = Presa in carico in stallo
nanoclaw-verdict-silent-too-long = In silenzio da troppo tempo
warning-unreadable-sessions =
    { $count ->
        [one] I database di { $n } sessione sono occupati, mancanti o danneggiati.
        [many] I database di { $n } di sessioni sono occupati, mancanti o danneggiati.
       *[other] I database di { $n } sessioni sono occupati, mancanti o danneggiati.
    }
blind-spot-host = Questa versione di NanoClaw non registra se l’host è attivo.
column-source = Fonte
source-about = { $name }: { $text }
source-secret-fix = Imposta il token o la password di questa fonte nel file passato a --config, poi riavvia runvitals.
source-certificate-fix = Se è autofirmato, imposta il valore tlsFingerprint di questa fonte nel file passato a --config. Per vederlo, esegui sulla macchina del gateway:
