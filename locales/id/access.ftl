access-viewer = Peran Anda viewer (hanya melihat), jadi Anda tidak dapat membaca pesan atau mengubah apa pun.
