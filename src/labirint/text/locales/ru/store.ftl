store-unavailable = У сервера сейчас нет доступа к базе данных. Повторите чуть позже.
store-bad-location = База данных — это путь к файлу или адрес вида postgresql://user:password@host/name.
store-no-driver = Для PostgreSQL нужно дополнение «postgres»: выполните pip install ".[postgres]" в папке проекта.
store-cannot-open = Не удаётся открыть базу данных { $name }: { $reason }
store-in-use = С базой { $name } уже работает другой labirint. Остановите его или выберите другой файл через --db. Общей для нескольких серверов может быть только PostgreSQL.
store-newer = Базу { $name } записала более новая версия labirint. Обновите эту.
store-foreign = { $name } — не база labirint. Выберите другую через --db.
store-other-version = База { $name } принадлежит другой версии labirint. Воспользуйтесь той версией или один раз запустите на этой базе нынешний сервер.
store-not-empty = В базе { $name } уже есть игры. Копировать можно только в пустую.
store-exists = Файл { $name } уже существует. Выберите для копии другое имя.
store-copied = Скопировано в { $name }. Игр: { $games }.
store-would-remove = Заброшенных игр: { $games }. Ничего не удалено; чтобы удалить их насовсем, добавьте --delete.
store-removed = Удалено игр: { $games }.
store-encoding = У базы { $name } кодировка { $encoding }, а для текстов игроков нужна UTF8. Создайте другую базу: createdb --encoding=UTF8 --template=template0 --locale=C ИМЯ
store-old-sqlite = В этом Python встроен SQLite { $found }, а нужен { $needed } или новее. Установите Python поновее или используйте PostgreSQL.
