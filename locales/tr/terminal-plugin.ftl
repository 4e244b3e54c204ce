plugin-agent-sees-part = Bu ajan tüm oturumları göremeyebilir. Hepsini kontrol etmek için { $command } komutunu çalıştırın.
