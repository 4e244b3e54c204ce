pruning-measuring = Измерение { $path }
pruning-removing = Удаление файлов из { $path }
pruning-total = Всего
pruning-files =
    { $count ->
        [one] { $n } файл
        [few] { $n } файла
        [many] { $n } файлов
       *[other] { $n } файла
    }
pruning-removed = Удалено
pruning-too-old = слишком старый
pruning-over-budget = сверх лимита
pruning-newest = Самый новый появился { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } диалог пропадёт навсегда.
        [few] { $n } диалога пропадут навсегда.
        [many] { $n } диалогов пропадут навсегда.
       *[other] { $n } диалога пропадут навсегда.
    }
pruning-declined = Ничего не удалено.
pruning-dry-run = Это был пробный прогон. Чтобы удалить файлы, добавьте --apply.
pruning-no-sessions = В { $path } нет сессий.
pruning-no-thresholds = Ни один порог не задан, поэтому удалять нечего. Укажите --deleted, --reset, --leftovers или --max-bytes.
pruning-only-warns = Пороги из { $path } не используются, потому что session.maintenance.mode имеет значение "warn".
pruning-thresholds = Пороги из { $path }: { $settings }.
pruning-old-release = В этой версии OpenClaw срок хранения архивов удалённых сессий задаёт pruneAfter.
pruning-leftovers = Чтобы удалить старые копии до исправления и временные файлы, укажите --leftovers 7d.
pruning-vanished = Файлов, которых уже не было: { $files }.
pruning-linked = { $path } находится за ссылкой, поэтому остаётся нетронутым. Чтобы очистить его, укажите его как DIR.
pruning-other-state = { $path } находится в каталоге состояния другой установки OpenClaw, поэтому остаётся нетронутым. Чтобы очистить его, укажите его как DIR.
pruning-skipped = { $error }. То, что от этого зависит, не очищается.
pruning-replaced = { $path } — уже не тот каталог, который был просканирован, поэтому в нём ничего не удаляется
pruning-cannot-remove = не удаётся удалить { $path }
pruning-cannot-ask = не удаётся запросить подтверждение удаления. Добавьте --yes, чтобы пропустить вопрос
pruning-future = в --now указано будущее время, поэтому --apply удалил бы ещё недостаточно старые файлы. Уберите один из этих флагов
pruning-cold = здесь лежат давние записи диалогов, которые могут быть единственной копией истории действующей сессии
pruning-relative-store = в session.store указан относительный путь, поэтому он зависит от того, откуда запущен шлюз
pruning-zero-age = нужно значение больше нуля или `false`
