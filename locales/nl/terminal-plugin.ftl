plugin-agent-sees-part = Deze agent ziet mogelijk niet elke sessie. Voer { $command } uit om ze allemaal te controleren.
