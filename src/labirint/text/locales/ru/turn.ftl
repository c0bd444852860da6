turn-latest = Последний отчёт
turn-earlier = До этого:
turn-no-reports = Вы стоите где-то в темноте. Выберите, куда идти.
turn-history-empty = Отчётов пока нет.
turn-more = Отчёты, игроки и настройки
turn-back = Вернуться к карте

turn-kit = Снаряжение

## Orders

turn-order = Приказ
turn-example = Или словами: 3 на север, восток
turn-reads-as = Понято так:
turn-mend = Исправить на «{ $order }»
turn-send = Отправить приказ
turn-clear = Стереть
turn-unclear = Вернуть стёртое
turn-replaces = Вместо очереди:
turn-typed-kept = (Ваш текст сохранён.)
turn-sending = Отправляется:
turn-withdraw = Отозвать
turn-withdrawn = { $count ->
        [1] Отправка остановлена, но приказ мог уже дойти.
       *[other] Отправка остановлена. Первый приказ мог уже дойти, остальные не ушли.
    } Проверьте, прежде чем повторять.
turn-append = Добавить в конец
turn-replace = Заменить
turn-program = В очереди ({ $count }):
turn-cancel-program = Отменить программу
turn-cancel-title = Отменить всю программу?
turn-cancel-hint = Останется несыгранных шагов: { $count }.
turn-keys = Клавиши
turn-key-go = шаг
turn-key-letters = то же, в любой раскладке
turn-key-run = со стрелкой: бежать
turn-key-untried = к ближайшей неизведанной стороне
turn-key-wait = ждать (клавиша с буквой Ю)
turn-key-plan = план: только записывать шаги
turn-key-erase = стереть последний шаг плана
turn-key-send = отправить приказ
turn-key-type = написать приказ (клавиша правее Ю)
turn-key-disarm = отменить прицел, выйти из поля

turn-stops = Прерывать программу, если
turn-stop-on = прерывать, если { $when }
turn-stop-off = не прерывать, если { $when }
turn-stop-wall = передо мной стена
turn-stop-find = есть находка

## The seat

turn-explore = Пусть разведает бот
turn-explore-turns = Ходов
turn-hand-over = Оставить место боту
turn-bot-plays = Приказы за вас отдаёт бот.
turn-exploring = Разведка: ещё { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
turn-take-back = Дальше играю я
turn-notify = Уведомлять о моём ходе
turn-notify-hint = Пока эта вкладка открыта.
turn-notify-withheld = Здесь браузер не разрешает уведомления. О вашем ходе скажет заголовок вкладки.
turn-notify-refused = Браузер запрещает уведомления с этого сайта.
turn-cues = Звуки и вибрация
turn-resign = Сдаться
turn-resign-title = Выйти из игры насовсем?
turn-resign-hint = Вернуться будет нельзя.

## The end

turn-figure-moves = ваши ходы
turn-figure-par = норма
turn-figure-best = кратчайший путь
turn-figures-key = Норма — ходы сильного бота вслепую. Кратчайший путь — по карте и без бомб.
turn-wait-duel = Соперник ещё в пути. За ним можно наблюдать.
turn-wait-race = Карта и повтор откроются, когда гонка закончится.
turn-wait-daily = Карта и повтор откроются завтра.
turn-wait-group = Карта и повтор откроются после конца игры.
turn-wait-solo = Боты ещё в пути.
turn-again = Сыграть ещё
turn-rematch = Реванш
turn-to-rematch = Перейти к реваншу
