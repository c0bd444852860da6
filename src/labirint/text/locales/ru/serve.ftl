serve-ready = Игра открыта по адресу { $address }
serve-shared = Адрес для друзей: { $address }
serve-only-here = Чтобы пустить друзей из домашней сети, запустите с ключом --share.
serve-no-network = Этот компьютер не подключён к сети, адреса для друзей нет.
serve-database = Игры хранятся в { $name }. Остановить: Ctrl+C.
serve-cannot-listen = Не удаётся занять порт { $port } на { $host }: { $reason }. Выберите другой адрес или порт.
