alert-resolved = Resolvido: { $title }
alert-resolved-several =
    { $count ->
        [one] { $n } item foi resolvido
       *[other] { $n } itens foram resolvidos
    }
alert-more = E mais { $n }, que o console mostra.
alert-effects-left = Parte do que este problema parou ainda não voltou a rodar bem.
alert-flapping = Este problema fica voltando. A próxima notificação virá quando ele passar { $duration } sem aparecer.
alert-unwatched = O runvitals não consegue monitorar { $name } até que isto seja corrigido.
alert-start-host = Inicie o NanoClaw. Até lá, nenhuma mensagem será respondida.
alert-test-title = Um teste do runvitals
alert-test-text = As notificações vão chegar aqui.
alerts-sent = { $name }: enviada
alerts-not-sent = { $name }: não enviada. { $reason }
alerts-none = a configuração não tem notificações. Adicione uma, como { $example }
alerts-error-field = um destino do tipo { $type } não aceita `{ $name }`
alerts-error-url = deve ser um endereço que comece com https:// ou http://
alerts-error-token = deve ser ASCII, sem espaços
