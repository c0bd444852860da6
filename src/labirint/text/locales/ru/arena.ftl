## The table

arena-playing = Идут игры
arena-title = { $game }, вариант { $preset }, игр: { $games }, зерно { $seed }
arena-bot = Бот
arena-won = Победы, %
arena-mean = Средняя длина
arena-median = Медиана
arena-deaths = Смертей на игрока
arena-note = В скобках — 95%-е доверительные интервалы. Игра прерывается на ходу { $limit }.

## Errors

arena-not-in-game = Параметр { $option } — не для этой игры.
arena-too-few-seats = Ботов ({ $bots }) больше, чем мест ({ $players }). Увеличьте --players.
arena-bot-unknown = Бота «{ $bot }» нет. Выберите из { $known } или укажите своего в виде модуль:Класс.
arena-no-module = Модуля «{ $module }» нет ни в { $folder }, ни среди установленных пакетов.
arena-no-class = В модуле «{ $module }» нет класса «{ $name }».
arena-no-method = У бота { $bot } нет метода { $method }(). Боту нужны observe(report) и order().
arena-bot-raised = В боте { $bot } возникло исключение { $error }
arena-bad-order = Бот { $bot } отдал приказ { $order }. order() должен вернуть список от 1 до 10 000 шагов, например [Move(N)].
arena-bad-step = Бот { $bot } приказал { $step }, но такого шага в этой игре нет. Шаги — это { $known } из labirint.games.steps, а направления берутся из labirint.board.
arena-worker-died = Процесс, в котором шли игры, аварийно завершился. Запустите ещё раз с --jobs 1, чтобы увидеть причину.

## Saved games, and a bot at a live table

arena-saved = Партии сохранены. Запустите «labirint serve --db» с этой базой и откройте там один из адресов:
arena-seated = { $name } за столом. Если бот остановится, запустите его снова с --token={ $token }
arena-bad-address = «{ $address }» — не адрес сервера. Нужен адрес вида http://127.0.0.1:8000.
arena-no-server = Сервер { $address } не отвечает: { $reason }
arena-not-a-server = По адресу { $address } отвечает не сервер labirint.
arena-not-a-seat = Это не токен игрока. Чтобы занять новое место, уберите --token.
arena-refused = Сервер отказал. { $reason }
