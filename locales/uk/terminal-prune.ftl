pruning-measuring = Вимірювання { $path }
pruning-removing = Видалення файлів із { $path }
pruning-total = Усього
pruning-files =
    { $count ->
        [one] { $n } файл
        [few] { $n } файли
        [many] { $n } файлів
       *[other] { $n } файлу
    }
pruning-removed = Видалено
pruning-too-old = застарий
pruning-over-budget = понад ліміт
pruning-newest = Найновіший з’явився { $ago }.
pruning-lost =
    { $count ->
        [one] { $n } розмову буде втрачено назавжди.
        [few] { $n } розмови буде втрачено назавжди.
        [many] { $n } розмов буде втрачено назавжди.
       *[other] { $n } розмови буде втрачено назавжди.
    }
pruning-declined = Нічого не видалено.
pruning-dry-run = Це був пробний прогін. Щоб видалити файли, додайте --apply.
pruning-no-sessions = У { $path } немає сеансів.
pruning-no-thresholds = Не задано жодного порога, тому видаляти нічого. Укажіть --deleted, --reset, --leftovers або --max-bytes.
pruning-only-warns = Пороги з { $path } не використовуються, бо session.maintenance.mode має значення "warn".
pruning-thresholds = Пороги з { $path }: { $settings }.
pruning-old-release = У цій версії OpenClaw термін зберігання архівів видалених сеансів задає pruneAfter.
pruning-leftovers = Щоб видалити старі копії до виправлення й тимчасові файли, укажіть --leftovers 7d.
pruning-vanished = Файлів, яких уже не було: { $files }.
pruning-linked = { $path } розташований за посиланням, тому лишається без змін. Щоб очистити його, укажіть його як DIR.
pruning-other-state = { $path } розташований у каталозі стану іншої інсталяції OpenClaw, тому лишається без змін. Щоб очистити його, укажіть його як DIR.
pruning-skipped = { $error }. Те, що від цього залежить, не очищається.
pruning-replaced = { $path } — уже не той каталог, який було проскановано, тому в ньому нічого не видаляється
pruning-cannot-remove = не вдається видалити { $path }
pruning-cannot-ask = не вдається запитати підтвердження видалення. Додайте --yes, щоб пропустити запитання
pruning-future = у --now вказано майбутній час, тому --apply видалив би ще не досить старі файли. Приберіть один із цих параметрів
pruning-cold = тут лежать давні записи розмов, які можуть бути єдиною копією історії чинного сеансу
pruning-relative-store = у session.store вказано відносний шлях, тому він залежить від того, звідки запущено шлюз
pruning-zero-age = потрібне значення, більше за нуль, або `false`
