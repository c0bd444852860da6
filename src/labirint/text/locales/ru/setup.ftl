setup-heading-solo = В одиночку или с ботами
setup-lead-group = Создайте игру — и получите ссылку для друзей.
setup-lead-race = Все, у кого есть ссылка, проходят один и тот же лабиринт, когда им удобно.
setup-lead-duel = Каждый загадывает лабиринт и вслепую проходит чужой.
setup-lead-solo = Играйте в своём темпе: игра вас подождёт.
setup-make = Создать игру
setup-more = Другие настройки
setup-game = Игра
setup-title = Название игры

setup-role = Ваша роль
setup-role-player = Я играю
setup-role-player-hint = Карта скрыта и от вас.
setup-role-referee = Я веду игру
setup-role-referee-hint = Вы видите всё, но не играете.

## The labyrinth

setup-labyrinth = Лабиринт
setup-length-rounds = Примерно { $turns ->
        [one] { $turns } раунд
        [few] { $turns } раунда
       *[many] { $turns } раундов
    }, { $span }
setup-length-moves = Примерно { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }, { $span }
setup-changes = Чем вариант «{ $preset }» отличается от исходной игры
setup-own-map = Своя карта
setup-own-map-hint = Из файла или редактора. Игрокам скажут, что вы можете её знать.
setup-draw = Нарисовать
setup-map-from = Карта из файла «{ $file }».
setup-map-ready = Карта — та, что вы нарисовали.
setup-options-of-map = Действуют правила из карты, кроме тех, что вы измените здесь.
setup-surface = Поверхность
setup-surface-secret = случайная, игрокам не видна

## Time

setup-pace = Темп
setup-pace-live = Вживую
setup-pace-live-hint = Все играют одновременно. На ход — { $span }.
setup-pace-post = По переписке
setup-pace-post-hint = Каждый заказывает сразу много ходов, когда сможет. Срок — { $span }.
setup-start_players = Игроков для начала
setup-start_after_s = Или начать через
setup-round_deadline_s = Ждать опоздавших
setup-burst_rounds = Потом раундов без них
setup-sleep_after = Пропусков, чтобы перестали ждать
setup-closes = Гонка закончится через
setup-unit = Единица времени
setup-unit-seconds = сек.
setup-unit-minutes = мин.
setup-unit-hours = ч.
setup-unit-days = дн.

## The table

setup-bots = Добавить ботов
setup-bot-weak = Слабый
setup-bot-medium = Средний
setup-bot-strong = Сильный
setup-remove-bot = Убрать: { $name }
setup-people-needed = Игра начнётся, когда { $count ->
        [one] сделает ход { $count } человек
        [few] сделают ход { $count } человека
       *[many] сделают ход { $count } человек
    }.{ $bots ->
        [0] {""}
       *[other] {" "}Остальные места займут боты.
    }
setup-public = Открытая игра
setup-public-hint = Видна на главной странице, войти может любой.
setup-open_log = Открытый журнал
setup-open_log-hint = Все читают приказы и отчёты всех, как на форуме.
setup-autopilot = Боты могут подменять
setup-autopilot-hint = Игрок может поручить боту разведку или оставить ему место на время.
setup-paper = Как на бумаге
setup-paper-hint = Блокнот сам не рисует.

## A duel

setup-rival = Соперник
setup-rival-friend = Друг, по ссылке
setup-bots-labyrinth = Какой лабиринт загадает бот
setup-terms = Какой лабиринт загадывать
setup-terms-standard = Стандартный
setup-terms-standard-hint = 20 на 20, с обычным набором.
setup-terms-any = Любой честный
setup-terms-any-hint = Любой размер и набор, лишь бы можно было выйти.
setup-extra-mine = Дополнительные жизни вам
setup-extra-theirs = Дополнительные жизни сопернику
setup-run-deadline = Предельный перерыв между ходами
setup-generate-title = Сдать случайный лабиринт?
