## For whoever runs the server

telegram-serve-ready = Бот в Telegram: https://t.me/{ $bot }
telegram-serve-standing-by = Бота @{ $bot } ведёт другой сервер с этой же базой. Если он остановится, его сменит этот.
telegram-serve-wrong-token = Telegram не принимает токен из LABIRINT_TELEGRAM_TOKEN, поэтому бот выключен. Скопируйте токен у @BotFather ещё раз и перезапустите сервер. Игра в браузере работает.
telegram-serve-other-poller = Сообщения этого бота забирает другая программа, опросом или через вебхук. Остановите её или заведите для этого сервера отдельного бота. Попытки продолжаются.
telegram-serve-unreachable = Telegram недоступен ({ $reason }). Бот продолжает попытки, а игра в браузере работает.
telegram-serve-no-library = Переменная LABIRINT_TELEGRAM_TOKEN задана, но боту нужно дополнение «telegram»: pip install ".[telegram]" в папке проекта.
telegram-serve-bad-api = Значение LABIRINT_TELEGRAM_API должно начинаться с http:// или https://
telegram-serve-bad-proxy = В LABIRINT_TELEGRAM_PROXY нужен адрес прокси SOCKS или HTTP вместе с портом, например socks5://имя:пароль@сервер:1080 или http://сервер:3128
telegram-is-off = Бот Telegram на этом сервере не запущен.

## Commands

telegram-command-new = Начать игру
telegram-command-map = Мой блокнот картинкой
telegram-command-games = Мои игры: список и выбор
telegram-command-status = Кто играет и кого ждём
telegram-command-invite = Ссылка для друзей
telegram-command-web = Открыть моё место в браузере
telegram-command-go = Терра: сделать ход прямо здесь
telegram-command-say = Сказать что-нибудь за столом
telegram-command-mute = Не слышать чат этой игры или слышать снова
telegram-command-talk = Организатору: разрешить или выключить чат
telegram-command-quiet = Только звать на ход или слать все отчёты
telegram-command-name = Моё имя в новых играх
telegram-command-resign = Выйти из игры
telegram-command-begin = Организатору: начать сейчас
telegram-command-bot = Организатору: добавить игрока-бота
telegram-command-end = Организатору: завершить игру
telegram-command-rules = Правила
telegram-command-language = Язык · Language
telegram-command-help = Помощь

telegram-welcome = Во что сыграем? Если вы здесь впервые, начните с «Сокровищ»: я всё объясню.
telegram-help =
    Пишите ходы так, как сказали бы вслух: «север», «3 на восток, юг», «бомба на запад», «стреляю на север, иду на восток». Или нажимайте кнопки под чатом.
    В «Кольце» новый приказ заменяет программу, приказ с «+» в начале дополняет её, а «отмена» очищает.
telegram-group-help =
    Я веду игры в лабиринте, которого не видно. Откройте игру здесь, и войти сможет каждый. Ходы и отчёты останутся в личных чатах со мной, а сюда я напишу, кого ждём и кто победил. В «Терре» ходы открыты, поэтому в неё играют прямо здесь.
    В команде можно указать лабиринт, темп и открытый журнал: «/ring классика вживую открыто» или «/race лёгкий».
telegram-how-to-order = Нажимайте кнопки внизу или пишите по нескольку ходов сразу. Блокнот я рисую сам: /map. Правила целиком: /rules.

## Choosing

telegram-which-game = Во что сыграем? Первые две игры — для одного.
telegram-which-labyrinth = Какой лабиринт?
telegram-which-pace = В каком темпе?
telegram-which-rules = Правила какой игры?
telegram-which-bot = Какой силы бот?
telegram-which-language = На каком языке писать?
telegram-language-name = Русский
telegram-language-chosen = Буду писать по-русски.
telegram-name = В новых играх вы — { $name }. Чтобы сменить имя, отправьте /name и новое имя.
telegram-name-chosen = Теперь в новых играх вы — { $name }.
telegram-nameless = Игрок
telegram-word = { $name ->
        [evening] вечер
        [small] малый
        [large] большой
        [daily] пятиминутка
        [party] вечеринка
        [first] первая
        [classic] классика
        [normal] средний
        [easy] лёгкий
        [hard] трудный
        [kids] детский
        [standard] наудачу
        [post] переписка
        [live] вживую
        [open] открыто
       *[other] { $name }
    }
telegram-unknown-word = Не знаю слова «{ $word }». В этой команде годятся такие: { $known }.

## Coming in

telegram-title = { $kind } № { $number }
telegram-your-name = В этой игре вы — { $name }.
telegram-starts-when = Начнём, как только приказ { $count ->
        [one] отдаст { $count } игрок
        [few] отдадут { $count } игрока
       *[many] отдадут { $count } игроков
    }, но не позже чем через { $span }. Организатор может начать и раньше.
telegram-commitment = Отпечаток, по которому после игры видно, что карту не подменили:
telegram-closes-in = Гонка закончится через { $span }.
telegram-invite = Отправьте эту ссылку тем, с кем хотите сыграть:
telegram-invite-web = Или в браузере:
telegram-join-hint = Нажмите кнопку, затем «Старт». Ходить будете в личном чате со мной.
telegram-linked = Место игрока { $name } теперь и здесь. Я позову вас, когда будет ваш ход, и напомню о сроке. Приказы можно отдавать и тут: тогда я стану присылать все отчёты, а /quiet снова их отключит.
telegram-link-used = Эта ссылка уже использована или устарела. Возьмите новую на странице игры.
telegram-other-seat = У этого чата уже есть другое место в той игре.
telegram-players-only = Объявить игру в группе может только её участник.
telegram-no-free-name = Ваше имя в этой игре занято. Выберите другое командой /name и откройте ссылку ещё раз.
telegram-too-many-games = В этом чате слишком много незаконченных игр: { $limit }. Сначала закончите одну.

## Playing

telegram-confirm = У меня получилось { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[many] { $count } шагов
    }: { $order }. Выполнять?
telegram-confirm-resign = Выйти из этой игры насовсем? Вернуться будет нельзя.
telegram-confirm-end = Завершить игру «{ $game }» сейчас, для всех?
telegram-confirm-generate = Я составлю лабиринт и сдам его за вас. Заменить его потом будет нельзя. Продолжить?
telegram-press-to-be-known = Вы пишете анонимно, и я не знаю, кто вы. Нажмите кнопку: группа не увидит, кто нажал.
telegram-for-which-game = Для какой игры этот приказ?
telegram-taken-back = Хорошо, не будем.
telegram-nothing-to-drop = Вам нечего положить.
telegram-gathering = Игра ещё не началась: ждём других игроков.
telegram-first-orders = Игра ещё не началась. Ждём первого приказа: { $names }.
telegram-walking = Ещё в лабиринте: { $names }.
telegram-crowd = Участников в гонке: { $count }.
telegram-time-left = Срок выйдет через { $span }.
telegram-program = Ваша программа ({ $count }): { $steps }.
telegram-program-dropped = Прежней программы больше нет. В ней было: { $steps }.
telegram-earlier-reports = Более ранние отчёты — в браузере: /web.
telegram-choose-game = Выберите игру, в которую пойдут ваши приказы.
telegram-quiet = Буду только звать вас на ход и сообщать новости. Чтобы получать все отчёты, отправьте /quiet ещё раз или отдайте приказ здесь.
telegram-loud = Буду присылать все отчёты.
telegram-notebook-empty = Блокнот пока пуст. Он заполнится, когда вы пойдёте.
telegram-other-scraps = Всякий раз, когда вы теряете своё место, начинается новый обрывок. Кнопки покажут остальные, а сложить их вместе можно в браузере: /web.
telegram-web = В браузере есть блокнот с карандашом, редактор и повтор игры. Вот ваша личная ссылка.
telegram-web-local = Открыть её можно только на компьютере, где запущен сервер.
telegram-hand-in = Пришлите карту файлом или текстом, нарисуйте её в браузере (/web) или поручите это мне.
telegram-locked = Ваш лабиринт сдан.
telegram-map-refused = Эту карту сдать нельзя:
telegram-file-unwanted = Файл или карту я принимаю только как ваш лабиринт для дуэли. Начните её командой /new или выберите в /games и пришлите карту ещё раз.
telegram-file-lost = Не удалось получить этот файл от Telegram. Пришлите его, пожалуйста, ещё раз.

## The end

telegram-all-have-finished = Все закончили путь. Пока гонка открыта, войти могут и другие.
telegram-others-go-on = Для остальных игра продолжается. Я напишу, чем она кончится.
telegram-true-map = Вот каким был лабиринт.
telegram-play-again = Сыграем ещё?
telegram-result = { $outcome ->
        [escaped] { $place }. { $name }: { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
           *[many] { $moves } ходов
        }
        [perished] — { $name }: гибель
       *[resigned] — { $name }: вне игры
    }
telegram-record = Запись всей игры. Команда «labirint verify» сверит её с отпечатком.

## Refusals

telegram-no-game = У вас пока нет игры. Начните её командой /new или откройте приглашение друга.
telegram-no-group-game = Здесь пока нет игры. Откройте её командой /ring или /race.
telegram-not-your-game = Этой игры в чате больше нет.
telegram-finished-here = Для вас эта игра окончена. Начните новую командой /new или выберите другую в /games.
telegram-old-button = Эта кнопка устарела.
telegram-edit-too-late = Эта правка ничего не меняет: я перечитываю только последнее невыполненное сообщение. Отправьте новое.
telegram-needs-anonymous-admin = Эту игру ведёт анонимный администратор. Если это вы, отправьте анонимно /begin, /bot medium или /end да. А чтобы работали кнопки, сделайте меня администратором.
telegram-words-only = Я понимаю только текст, кнопки и файлы с картами. Подсказка: /help.
telegram-too-many = Слишком часто: в минуту можно не больше { $limit }. Подождите немного.
telegram-fault = У меня что-то сломалось. Прежде чем повторять, загляните в /status.

## Buttons

telegram-button-mend = Да, исправить и отправить
telegram-button-key = Да, связать
telegram-button-new = Новая игра
telegram-button-begin = Начать сейчас
telegram-button-end = Завершить гонку
telegram-button-finish = Завершить
telegram-button-keep = Играем дальше
telegram-button-switch = Перейти к этой игре
telegram-button-rematch = Реванш
telegram-button-record = Запись
telegram-button-to-group = Объявить в группе
telegram-button-bring = Объявить игру
telegram-button-lock = Составить и сдать
telegram-button-draw = Нарисую свой
telegram-button-play = Выполнять
telegram-button-resign = Сдаться
telegram-button-no = Отмена

## Lengths of time, as they stand after «через» and «ждут»

