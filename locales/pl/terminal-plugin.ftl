plugin-agent-sees-part = Ten agent może nie widzieć wszystkich sesji. Aby sprawdzić wszystkie, uruchom { $command }.
