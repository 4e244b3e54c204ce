plugin-agent-sees-part = Cet agent ne voit peut-être pas toutes les sessions. Pour toutes les vérifier, exécutez { $command }.
