turn-latest = Последний отчёт
turn-no-reports = Вы стоите где-то в темноте. Выберите, куда идти.
turn-history-empty = Отчётов пока нет.
turn-more = Отчёты, игроки и настройки

turn-kit = Снаряжение
turn-kit-arrows = Стрелы: { $count }
turn-kit-axe = { $count ->
        [0] Топора нет
       *[other] Есть топор
    }
turn-kit-ring = { $count ->
        [0] Кольца нет
       *[other] Есть кольцо
    }
turn-kit-lives = Жизни: { $count }
turn-kit-bombs = Бомбы: { $count }
turn-kit-ladders = Лестницы: { $count }
turn-kit-moves = Ходы: { $count }

## Orders

turn-order = Приказ
turn-example-ring = Приказ: 3 на север, восток
turn-example-treasure = Приказ: юг, бомба влево
turn-reads-as = Понято так:
turn-send = Отправить приказ
turn-clear = Стереть
turn-append = Добавить в конец
turn-replace = Заменить
turn-program = В очереди ({ $count }):
turn-cancel-program = Отменить программу
turn-keys-ring = Клавиши: стрелки или WASD — шаг, F — выстрел, X — топор, T — бросить кольцо, Ю — ждать, / — писать.
turn-keys-treasure = Клавиши: стрелки или WASD — шаг, B — бомба, / — писать.

turn-stops = Прерывать программу, если
turn-stop-wall = передо мной стена
turn-stop-find = есть находка
turn-stop-death = я погибаю
turn-stop-volcano = я на вулкане
turn-stop-sight = я кого-то вижу
turn-stop-beast = рядом зверь
turn-stop-hurt = я теряю жизнь

## The seat

turn-explore = Поручить разведку боту
turn-explore-turns = Ходов
turn-hand-over = Оставить место боту
turn-bot-plays = Приказы за вас отдаёт бот.
turn-take-back = Дальше играю я
turn-notify = Уведомлять о моём ходе
turn-notify-hint = Пока эта вкладка открыта.
turn-notify-withheld = Здесь браузер не разрешает уведомления. О вашем ходе скажет заголовок вкладки.
turn-notify-refused = Браузер запрещает уведомления с этого сайта.
turn-resign = Сдаться
turn-resign-title = Выйти из игры насовсем?
turn-resign-hint = Вернуться будет нельзя.

## The end

turn-figure-moves = ваши ходы
turn-figure-treasures = клады
turn-figure-par = норма: ходы сильного бота
turn-figure-best = лучший путь
turn-wait-duel = Соперник ещё в пути. За ним можно наблюдать.
turn-wait-race = Карта и повтор откроются, когда гонка закончится.
turn-wait-daily = Карта и повтор откроются завтра.
turn-wait-group = Карта и повтор откроются после конца игры.
turn-wait-solo = Боты ещё в пути.
turn-again = Сыграть ещё
turn-rematch = Реванш
turn-to-rematch = Перейти к реваншу
