### Polish. Model-translated, and not reviewed by a native speaker.
### Stale = Nieaktualna, Blocked = Bez wyniku, Waiting = Czeka na Ciebie, Failed = Błąd,
### session = sesja, run = przebieg, gateway = brama, grace = karencja, archive = archiwum (verb: archiwizować).

facet-stale = Nieaktualna
facet-blocked = Bez wyniku
facet-unknown = Nieznany
facet-running = W toku
facet-queued = W kolejce
facet-failed = Błąd
facet-timeout = Limit czasu
facet-killed = Przerwana
facet-done = Ukończona
facet-idle = Bezczynna
facet-waiting = Czeka na Ciebie
facet-unverified = Niepotwierdzona
facet-silent = Milczy
facet-recovering = Odzyskiwanie
facet-live = Aktywny przebieg
facet-clock-skew = Rozbieżny zegar
confidence-probable = prawdopodobnie

reason-live-run = Brama zgłasza aktywny przebieg.
reason-live-events = Jej przebieg wysyła zdarzenia.
reason-live-request = Jej przebieg o coś poprosił, a prośba nadal czeka na odpowiedź.
reason-unfinished-run = Brama nie zgłasza aktywnego przebiegu, ale od jej uruchomienia rozpoczął się przebieg, którego końca nie ma w dzienniku audytu.
reason-live-subagent = Pracuje dla niej subagent.
reason-external-runtime = Sesja ACP może działać w innym procesie, więc nigdy nie dostaje statusu „Nieaktualna”.
reason-within-grace = Nie ma teraz aktywnego przebiegu, ale karencja ({ $limit }) jeszcze trwa.
reason-stale-proven = Oznaczona jako w toku, ale brama potwierdza, że nic się nie wykonuje. Ostatnia aktywność: { $ago }.
reason-stale-unproven = Oznaczona jako w toku, ale nie wykryto aktywnego przebiegu. Ostatnia aktywność: { $ago }.
reason-stale-watched = Oznaczona jako w toku, ale nie ma aktywnego przebiegu dłużej niż { $limit }.
reason-stale-undated = Oznaczona jako w toku, ale nie wykryto aktywnego przebiegu.
reason-blocked-by-event = Ostatni przebieg zakończył się bez użytecznego wyniku.
reason-blocked-by-audit = Według dziennika audytu ostatni przebieg zakończył się bez użytecznego wyniku.
reason-blocked-by-error-text = Takim błędem OpenClaw oznacza przebieg zakończony bez użytecznego wyniku.
reason-stored-stale = Samo źródło zgłasza ją jako nieaktualną.
reason-stored-blocked = Według źródła ostatni przebieg zakończył się bez użytecznego wyniku.
reason-stored-unknown = Źródło podaje status „{ $word }”, którego ta wersja runvitals nie zna.
reason-stored-queued = Przebieg czeka na swoją kolej.
reason-stored-failed = Ostatni przebieg zakończył się błędem.
reason-stored-interrupted = Ostatni przebieg został niespodziewanie przerwany.
reason-stored-timeout = Ostatni przebieg osiągnął limit czasu.
reason-stored-killed = Ostatni przebieg zatrzymano przed ukończeniem.
reason-stored-done = Ostatni przebieg został ukończony.
reason-stored-idle = Nie zarejestrowano żadnego przebiegu.

doubt-idleness-unproven = To źródło nie potrafi potwierdzić, że sesja jest bezczynna.
doubt-no-time = W jej wierszu brak znacznika czasu.
doubt-end-recorded = Zarejestrowano koniec przebiegu, więc może być wstrzymany na czas pracy subagenta.

waiting-for-approval = Polecenie czeka na zatwierdzenie.
waiting-for-question = Pytanie czeka na odpowiedź.
waiting-for-goal = Dalsza realizacja celu wymaga udziału człowieka.
waiting-for-attention = Agent prosi o uwagę.
waiting-for-observer = Według obserwatora bramy sesja czeka na człowieka.
waiting-for-stuck = Według obserwatora bramy sesja utknęła.
flag-unverified-external = Nie wykazuje aktywności dłużej niż { $limit }.
flag-unverified-run = Od początku tego przebiegu minęło więcej niż { $limit }.
flag-unverified-subagent = Jednak wszyscy subagenci z jej listy zakończyli już pracę.
flag-silent = Przebieg nie wysyła zdarzeń dłużej niż { $limit }.
flag-recovering = Czeka w kolejce do odzyskania po restarcie.
flag-live = Mimo to trwa aktywny przebieg.
flag-clock-skew = Jej znaczniki czasu wskazują przyszłość, więc któryś zegar jest źle ustawiony.

advice-stale = Nie musi to oznaczać awarii ani utraty pracy. Status zniknie po wysłaniu wiadomości lub po resecie, który zaczyna rozmowę od nowa. Przerwanie nic nie da.
advice-waiting = Odpowiedz na jej prośbę tutaj lub w OpenClaw.
advice-unverified = Sprawdź, czy inny proces lub subagent nadal pracuje.
advice-hidden-run = Przeczytaj ostatnie wiadomości, aby sprawdzić, czy przebieg nadal trwa. Jeśli utknął, uruchom bramę ponownie: „Przerwij” nie działa na ten przebieg.
advice-silent = Taka cisza zdarza się przy długim wywołaniu narzędzia. Jeśli przebieg utknął, przerwij go.
