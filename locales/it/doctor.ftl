unreachable-title = Impossibile raggiungere il gateway
unreachable-fix =
    { $place ->
        [page] Controlla l’indirizzo e verifica che il gateway sia attivo. Su un sito HTTPS, il browser deve anche essere autorizzato ad accedere alla rete locale. Sulla macchina del gateway, esegui:
       *[server] Controlla l’indirizzo e verifica che il gateway sia attivo. Sulla sua macchina, esegui:
    }
untrusted-certificate-title = Il certificato del gateway non è attendibile
untrusted-certificate-fix = Se è autofirmato, avvia runvitals con --tls-fingerprint e l’impronta SHA-256 del certificato. Per vederla, esegui sulla macchina del gateway:
not-a-gateway-title = A questo indirizzo non c’è un gateway OpenClaw
not-a-gateway-fix = È arrivata una risposta, ma non l’handshake di OpenClaw. Controlla la porta e verifica che l’eventuale proxy inoltri i WebSocket.
connection-lost-title = Connessione al gateway persa
connection-lost-fix = Forse si sta riavviando. Se non torna disponibile, esegui sulla sua macchina:
unresponsive-title = Il gateway non risponde più
unresponsive-fix = Forse è sovraccarico, oppure questo computer era in sospensione. Se non torna disponibile, esegui sulla macchina del gateway:
starting-title = Il gateway è ancora in fase di avvio
gateway-busy-title = Il gateway non accetta connessioni in questo momento
starting-fix = Basta attendere.
token-missing-title = Il gateway richiede il token
token-rejected-title = Il gateway ha rifiutato il token
give-token-fix =
    { $place ->
        [page] Inserisci il valore di gateway.auth.token che trovi nel file openclaw.json del gateway.
       *[server] È il valore di gateway.auth.token nel file openclaw.json del gateway. Se il file openclaw.json di questa macchina contiene un token per questo gateway, correggilo lì. Altrimenti imposta OPENCLAW_GATEWAY_TOKEN, poi riavvia runvitals.
    }
password-missing-title = Il gateway richiede la password
password-rejected-title = Il gateway ha rifiutato la password
give-password-fix =
    { $place ->
        [page] Inserisci il valore di gateway.auth.password che trovi nel file openclaw.json del gateway.
       *[server] È il valore di gateway.auth.password nel file openclaw.json del gateway. Se il file openclaw.json di questa macchina contiene una password per questo gateway, correggila lì. Altrimenti imposta OPENCLAW_GATEWAY_PASSWORD, poi riavvia runvitals.
    }
device-token-rejected-title = Il gateway non accetta più il token di questo dispositivo
device-token-rejected-fix =
    { $place ->
        [page] È stato revocato o sostituito. Inserisci il token o la password del gateway per accedere di nuovo.
       *[server] È stato revocato o sostituito. Imposta OPENCLAW_GATEWAY_TOKEN o OPENCLAW_GATEWAY_PASSWORD, poi riavvia runvitals.
    }
scope-mismatch-title = Il token di questo dispositivo non consente ciò che runvitals richiede
scope-mismatch-fix = Il token in sé è valido. Connettiti una volta con il token o la password del gateway e, se qui compare una richiesta, approvala:
secret-not-configured-title = Il gateway non ha un proprio token né una propria password
secret-not-configured-fix = Finché non ne ha, nessuno può accedere. Nel suo file openclaw.json imposta gateway.auth.token o gateway.auth.password in base a gateway.auth.mode, poi riavvia il gateway.
unauthorized-title = Il gateway non ha autorizzato questa connessione
unauthorized-fix = Il problema potrebbe non essere il token. Dietro un proxy, controlla gateway.trustedProxies e verifica che l’utente del proxy sia ammesso. Il log del gateway indica il motivo:
verified-user-required-title = Il gateway deve sapere chi si connette
verified-user-required-fix = Assegna i ruoli alle persone, quindi il token di un dispositivo non basta. Connettiti tramite il suo proxy attendibile o Tailscale, oppure usa il token o la password del gateway.
identity-header-required-title = Il proxy non ha comunicato al gateway chi si connette
identity-header-required-fix = Usa l’indirizzo del proxy, non quello del gateway, e verifica che il proxy aggiunga i suoi header di identità alle richieste WebSocket. Un token non può sostituirli.
tailscale-rejected-title = Il gateway non ha potuto confermare la tua identità Tailscale
tailscale-rejected-fix = Usa il suo indirizzo Tailscale Serve da un dispositivo su cui una persona ha effettuato l’accesso, oppure usa il token o la password del gateway. Su entrambe le macchine, controlla:
signature-rejected-title = Il gateway ha rifiutato la firma di questo dispositivo
signature-rejected-fix = Il problema non è il token. Se persiste, verifica che l’orologio del gateway sia stabile e che nessun proxy alteri i messaggi WebSocket, poi aggiorna runvitals. Trovi altri dettagli nel log del gateway:
proxy-refused-title = La connessione è stata respinta prima dell’handshake del gateway
proxy-refused-fix = Probabilmente un proxy davanti al gateway richiede l’autenticazione. Nel file openclaw.json di questa macchina imposta gateway.remote.url su questo indirizzo e gateway.remote.edgeAuth sugli header del proxy.
rate-limited-title = Il gateway rifiuta gli accessi dopo troppi tentativi falliti
rate-limited-fix = Controlla il token o la password e attendi qualche minuto che il blocco finisca.
pairing-required-title = Questo dispositivo deve essere associato
pairing-required-fix = Approvalo sulla macchina del gateway. Poi runvitals si connetterà da solo.
origin-refused-title = Il gateway non consente l’origine di questa pagina
origin-refused-fix = Aggiungi { $origin } a gateway.controlUi.allowedOrigins nel file openclaw.json del gateway, accanto alle origini già presenti, poi riavvia il gateway:
missing-scope-title = Questo dispositivo non è autorizzato a leggere le sessioni
missing-scope-fix = Il gateway lo ha ammesso senza l’ambito operator.read. Trova il dispositivo chiamato runvitals, rimuovilo e riconnettiti per associarlo di nuovo:
protocol-mismatch-title = Il gateway usa un’altra versione del protocollo
protocol-mismatch-fix = Il gateway richiede il protocollo { $theirs }, mentre runvitals usa il protocollo { $ours }. Aggiorna il meno recente dei due.
protocol-unknown-fix = Il gateway non accetta il protocollo { $ours }, usato da runvitals. Aggiorna il meno recente dei due.
refused-title = Il gateway ha rifiutato la connessione
list-failed-title = Il gateway non è riuscito a elencare le sessioni
see-gateway-log-fix = Il motivo dovrebbe essere nel log. Sulla macchina del gateway, esegui:
unreadable-title = Impossibile leggere la fonte
unreadable-fix =
    { $place ->
        [page] La pagina che incorpora questa console deve fornire un risultato di sessions.list.
       *[server] Forse è in fase di scrittura. Viene riletta a ogni modifica.
    }
server-gone-title = Impossibile raggiungere runvitals
server-gone-fix = Il programma che serve questa pagina si è arrestato, oppure la rete non funziona. La pagina si riconnetterà da sola appena runvitals sarà attivo:
link-expired-title = Questo browser non ha effettuato l’accesso
link-expired-fix = Serve il link mostrato da runvitals all’ultimo avvio, oppure un link creato con «runvitals access add». Se prima avevi accesso, ora non è più valido.
