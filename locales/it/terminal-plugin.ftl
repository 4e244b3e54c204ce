plugin-agent-sees-part = Questo agente potrebbe non vedere tutte le sessioni. Per controllarle tutte, esegui { $command }.
