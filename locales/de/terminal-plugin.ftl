plugin-agent-sees-part = Dieser Agent sieht möglicherweise nicht jede Sitzung. Um alle zu prüfen, führen Sie { $command } aus.
