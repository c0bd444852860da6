room-not-found = Такой комнаты нет. Проверьте ссылку.
room-no-such-code = Комнаты с таким кодом нет. Проверьте цифры.
room-bad-code = Код комнаты — это { $digits } цифр.
room-no-such-member = В комнате нет игрока с именем { $name }.
room-needs-host = Это может сделать только хозяин комнаты.
room-needs-member = Сначала войдите в комнату.
room-removed = Хозяин удалил вас из этой комнаты.
room-locked = Комната закрыта. Попросите хозяина открыть её.
room-full = Мест больше нет: комната вмещает { $limit } человек.
room-busy = Игра ещё идёт. Сначала завершите её.
room-empty = В комнате пока никого нет.
room-choose-game = Выберите, во что играть.
room-nothing-played = В этой серии ещё не сыграно ни одной игры.
room-own-game = Эта игра идёт в комнате. Войдите в комнату по её коду.
room-status-lobby = { $count ->
        [0] Ждём игроков.
        [one] В комнате { $count } игрок. Игру начнёт хозяин.
        [few] В комнате { $count } игрока. Игру начнёт хозяин.
       *[many] В комнате { $count } игроков. Игру начнёт хозяин.
    }
room-status-countdown = Приготовьтесь: начинается лабиринт № { $number }.
room-status-playing = Идёт лабиринт № { $number }.
room-status-results = Лабиринт № { $number } сыгран.
room-status-podium = { $count ->
        [0] Серия окончена, очков никто не набрал.
        [1] В серии побеждает { $names }!
       *[other] Победу делят { $names }!
    }
room-state-ready = на месте
room-state-watching = смотрит
room-state-walking = { $steps ->
        [0] на старте
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }
room-state-thinking = думает
room-state-waiting = ждёт остальных
room-state-asleep = спит
room-state-escaped = выход за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
room-state-perished = гибель
room-state-resigned = без финиша
room-state-won = победа
room-state-lost = без победы
room-state-undecided = никто не победил
room-you-watching = В этой игре для вас нет места. Вы сыграете в следующей.
room-you-left = Вы вышли из комнаты.
room-you-removed = { room-removed }
