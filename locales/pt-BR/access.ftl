access-viewer = Você tem acesso de observador, então não pode ler mensagens nem alterar nada.
