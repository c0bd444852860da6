notice-joined = { $name } вступает в игру.
notice-resigned = { $name } сдаётся.
notice-removed = Ведущий удаляет из игры участника { $name }.
notice-started = Игра началась.
notice-deadline = Срок вышел, игра идёт дальше. Опоздали: { $names }.
notice-asleep = { $name } спит: раунды не ждут этого игрока до его следующего хода.
notice-option = Ведущий меняет настройку. { $text }.
notice-pace = Организатор меняет темп игры.
notice-paused = Ведущий ставит игру на паузу.
notice-resumed = Игра продолжается.
notice-announcement = Объявление организатора: { $text }
notice-order-entered = Ведущий вводит приказ за игрока { $name }.
notice-relinked = Ведущий выдаёт новую ссылку на место игрока { $name }.
notice-handed-over = За игрока { $name } теперь ходит бот.
notice-taken-back = { $name } снова ходит без бота.
notice-locked = { $name } сдаёт свой лабиринт.
notice-finished = { $outcome ->
        [escaped] { $name } выходит из лабиринта за { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
           *[many] { $moves } ходов
        }.
       *[perished] { $name } погибает.
    }
notice-timed-out = { $name } не укладывается в срок и выбывает.
notice-time-added = Сервер не работал, поэтому сроки продлены на { $hours ->
        [0] { $minutes } мин
       *[other] { $hours } ч { $minutes } мин
    }.
notice-organiser = Теперь организатор — { $name }.
notice-rematch = { $name } предлагает реванш.
notice-ended = Организатор завершает игру.
notice-over = Игра окончена. Побеждает { $winner }.
notice-over-undecided = Игра окончена, победителя нет.
notice-order = { $name }, приказ: { $text }.
notice-reports = { $name }: { $text }
