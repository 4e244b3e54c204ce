plugin-agent-sees-part = Agen ini mungkin tidak melihat semua sesi. Untuk memeriksa semuanya, jalankan { $command }.
