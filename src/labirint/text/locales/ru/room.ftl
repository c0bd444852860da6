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

## The page: coming in

room-title = Комната
room-join-heading = Войти в комнату
room-code = Код комнаты
room-find = Найти комнату
room-open-heading = Или откройте свою
room-open-lead = Для урока или вечеринки. Все входят один раз и играют серию лабиринтов на очки.
room-its-title = Название, если хотите
room-title-example = Вечер пятницы
room-i-play = Я тоже играю
room-open = Открыть комнату
room-my-rooms = Мои комнаты
room-pitch = Войдите один раз: все игры этой комнаты будут открываться здесь сами.
room-qr = QR-код комнаты
room-scan-or-open = Наведите камеру или откройте
room-and-enter = и введите код
room-is-locked = Вход закрыт
room-link = Ссылка
room-link-hint = По этой ссылке любой сможет войти в комнату.
room-leave = Выйти из комнаты
room-leave-title = Выйти из комнаты?
room-leave-hint = Если вернётесь, ваши очки сохранятся.

## Playing

room-players = Игроки
room-standings = Общий счёт
room-podium = Пьедестал
room-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
room-your-result =
    Этот лабиринт: { $result }.
    Ваше место в серии: { $place }.
room-replay = Повтор
room-wait-for-others = Остальные ещё играют. Общий счёт откроется сам.
room-points-follow = Игра окончена. Считаем очки…
room-time-left = Осталось времени
room-time-passed = Прошло с начала
room-screen = Большой экран
room-full-screen = Во весь экран

## The host

room-start = Начать
room-next = Следующий лабиринт
room-new-series = Новая серия
room-change = Изменить
room-next-game = Следующая игра
room-done = Готово
room-comeback = Возвращаться после гибели
room-comeback-hint = Для детей: никто не выбывает, но на возвращение уходит { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
room-with-comeback = без выбывания
room-limit = Время на игру
room-no-limit = Без ограничения
room-time-to-move = Время на ход
room-call-off = Отменить старт
room-end = Завершить игру
room-end-title = Завершить игру сейчас?
room-end-hint = Очки начислятся по тому, что уже сыграно.
room-close = Подвести итоги
room-close-title = Завершить серию?
room-close-hint = Победители поднимутся на пьедестал. Следующая игра начнёт новую серию, с нуля очков.
room-lock = Закрыть вход
room-unlock = Открыть вход
room-remove = Удалить
room-remove-name = Удалить: { $name }
room-remove-title = Удалить игрока { $name } из комнаты?
room-remove-hint = Игрок покинет и игру, а из того же браузера вернуться не сможет. Чтобы не вошёл из другого, закройте вход.
