plugin-agent-sees-part = Este agente pode não ver todas as sessões. Para verificar todas, execute { $command }.
