## Joining

game-pitch-group = Все ходят по одному невидимому лабиринту. Вы говорите, куда идёте, и узнаёте, что случилось.
game-pitch-race = Каждый проходит свою копию одного невидимого лабиринта. Найдите выход за наименьшее число ходов. Попытка одна.
game-pitch-daily = { game-pitch-race }
game-pitch-duel = Каждый загадывает лабиринт и вслепую проходит чужой. Побеждает тот, у кого меньше ходов.
game-pitch-solo = Это игра для одного, и место свободно.
game-join = Войти в игру
game-no-seats = Все места заняты.
game-have-seat = Уже играете с другого устройства? Откройте там «Игра», затем «Личная ссылка», и перейдите по этой ссылке здесь.
game-swap-title = Пересесть на другое место?
game-swap-yes = Пересесть
game-to-seat = Вернуться на своё место
game-to-referee = Открыть экран ведущего

## What the game is waiting for

game-going-on = Игра идёт
game-goal = Исследуйте лабиринт
game-your-turn = Ваш ход
game-round = Раунд { $round }
game-awaits = Ждём: { $names }
game-and-others = { $shown } и ещё { $count }
game-first-order = Ваш первый ход
game-awaits-start = Ждём начала
game-gathered = Уже здесь: { $names }.
game-starts-when = Начнём, когда первый ход { $count ->
        [one] сделает { $count } игрок
        [few] сделают { $count } игрока
       *[many] сделают { $count } игроков
    }, но не позже { $moment }.
game-draw-yours = Загадайте лабиринт
game-awaits-labyrinths = Ждём оба лабиринта
game-paused = Ведущий объявил паузу
game-asleep = Вы спите. Ход вас разбудит
game-late = Вы опоздали. Сделайте ход
game-joining = Сделайте ход, чтобы войти
game-piloted = За вас играет бот
game-exploring = Бот ведёт разведку
game-reconnecting = Нет связи. Подключаемся…
game-verdict-you-won = Вы победили!
game-verdict-won = Побеждает { $name }
game-verdict-draw = Ничья
game-verdict-escaped = Вы выбрались за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }!
game-verdict-perished = Вы погибли
game-verdict-resigned = Вы вышли из игры
game-verdict-closed = Вы не успели выбраться
game-verdict-timed_out = Ваше время вышло
game-verdict-removed = Ведущий удалил вас из игры
game-verdict-over = Игра окончена

## The screen's parts

game-tab-reports = Отчёты
game-tab-players = Игроки
game-tab-game = Игра
game-tab-powers = Ведущий
game-view-notebook = Блокнот
game-view-truth = Карта
game-view-rival = Путь соперника
game-view-first = Первый лабиринт
game-view-second = Второй лабиринт
game-news = События
game-chronicle = Хроника
game-to-beat = Лучший результат: { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
game-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
game-earlier = Показать более ранние
game-replay = Повтор
game-record = Запись
game-record-hint = Скачать все приказы и отчёты, чтобы проверить их командой «labirint verify»
game-yesterday = Вчерашние результаты
game-today = Сегодняшний лабиринт

## Players

game-players = Игроки
game-nobody-yet = Пока никого нет.
game-you = (вы)
game-guest = гость
game-unlisted = и ещё { $count }
game-mark-left = вне игры
game-mark-first = начинает раунд
game-mark-awaited = думает
game-mark-ready = приказ есть
game-mark-asleep = спит
game-mark-late = опаздывает
game-mark-joining = ещё не в лабиринте
game-mark-piloted = играет бот
game-mark-running = в пути
game-mark-drawing = рисует
game-mark-locked = лабиринт сдан
game-mark-winner = победа
game-results = Результаты
game-results-place = Место
game-results-number = №
game-results-name = Игрок
game-results-moves = Ходы
game-outcome-perished = гибель
game-outcome-resigned = вне игры
game-outcome-closed = путь не окончен
game-outcome-timed_out = время вышло
game-outcome-removed = удаление

## What every player is told

game-about = Об этой игре
game-fact-organiser-referee = Организатор ведёт игру и видит всё.
game-fact-organiser-player = Организатор тоже играет и карты не видит.
game-fact-heir = Организатор вышел из игры, теперь за него { $name }.
game-fact-organiser-nobody = У этой игры нет организатора.
game-fact-uploaded = Карта загружена из файла, так что организатор может её знать.
game-fact-generated = Карту создал сервер, вариант «{ $preset }».
game-fact-drawn-by = { $name }: свой лабиринт.
game-fact-generated-for = { $name }: лабиринт создан сервером.
game-fact-terms-standard = Оба лабиринта стандартные: 20 на 20, с обычным набором.
game-fact-terms-any = Годится любой честный лабиринт.
game-fact-terms-small = Лабиринты честные и не больше чем { $width } на { $height }.
game-fact-extra-lives = Дополнительных жизней: { $count } ({ $name }).
game-fact-run-deadline = На лабиринт и на каждый ход дают { $span }. Кто не успел, выбывает.
game-fact-pace = Опоздавших ждут { $span }, затем { $burst ->
        [one] { $burst } раунд
        [few] { $burst } раунда
       *[many] { $burst } раундов
    } играют без них. После { $missed ->
        [one] { $missed } пропуска
        [few] { $missed } пропусков подряд
       *[many] { $missed } пропусков подряд
    } ждать перестают.
game-fact-closes = Конец гонки: { $moment }. До тех пор карта скрыта.
game-fact-open-log = Открытый журнал: все читают приказы и отчёты всех.
game-fact-private = Ваши отчёты другие игроки не видят.
game-fact-paper = Как на бумаге: блокнот сам не рисует.
game-options = Варианты правил
game-commitment = Отпечаток
game-commitment-of = Отпечаток ({ $name })
game-commitment-hint = По нему видно, что карту и жребий не подменили: после игры команда «labirint verify» сверит с ним запись.

## Links

game-invite = Позвать
game-invite-title = Приглашение
game-invite-hint = Отправьте друзьям ссылку или покажите код. Им понадобится только имя.
game-invite-rival = Позовите соперника
game-qr = QR-код со ссылкой
game-link-local = Эта ссылка работает только на этом компьютере. Чтобы её открыли друзья в вашей сети, запустите сервер командой
game-private-link = Личная ссылка
game-private-link-hint = Она открывает ваше место в этой игре на другом устройстве. Никому её не давайте: по ней можно играть за вас.

## A duel's labyrinths

game-hand-in = Лабиринт для соперника
game-hand-in-hint = Нарисуйте его, загрузите из файла или доверьтесь случаю.
game-draw = Нарисовать
game-difficulty = Сложность
game-generate = Создать за меня
game-lock = Сдать
game-lock-title = Сдать «{ $name }»?
game-lock-hint = Сданный лабиринт изменить нельзя.
game-locked = Ваш лабиринт сдан. Игра начнётся, когда сдаст и соперник.

## Telegram

game-telegram-join = Играть в Telegram
game-telegram-link = Подключить Telegram
game-telegram-hint = Бот напомнит, когда ваш ход, и сам примет приказы. Откройте его и нажмите «Старт». Ссылка одноразовая.
game-telegram-open = Открыть Telegram
