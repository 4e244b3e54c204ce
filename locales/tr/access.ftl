access-viewer = Yalnızca görüntüleme yetkiniz var; mesajları okuyamaz ve hiçbir şeyi değiştiremezsiniz.
