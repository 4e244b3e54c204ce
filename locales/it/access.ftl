access-viewer = Hai un accesso da osservatore, quindi non puoi leggere i messaggi né modificare nulla.
