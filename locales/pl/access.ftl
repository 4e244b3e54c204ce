access-viewer = Masz dostęp tylko do podglądu, więc nie możesz czytać wiadomości ani niczego zmieniać.
