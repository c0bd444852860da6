## Choosing a game

play-which = Во что играем? Введите число от 1 до { $count }:
play-no-choice = Игра не выбрана. Попробуйте «labirint play treasure» или «labirint play ring».
play-no-such-game = «{ $what }» — не игра и не файл с картой. Есть такие игры: { $known }.
play-map-and-preset = --preset и --surface задают новый лабиринт, поэтому их указывают с названием игры, а не с файлом карты.
play-player = Игрок
play-bot = Бот { $number }

## Playing

play-company = Кроме вас в лабиринте: { $names }.
play-lines-hint = Пишите по приказу в строке. «помощь» перечислит приказы, «карта» покажет блокнот.
play-scrap = Обрывок { $number } из { $count }, { $began } (Tab)
play-prompt = Приказ:
play-aiming = Вы целитесь на { $way ->
        [N] север
        [E] восток
        [S] юг
       *[W] запад
    }. Стрелка — выстрелить и шагнуть в её сторону, Esc — отмена.
play-mend = Tab исправит: { $order }
play-saved = Игра сохранена. Продолжить её: «labirint play --resume».
play-unfinished = У вас есть недоигранная игра. Продолжить её: «labirint play --resume».
play-nothing-saved = Недоигранных игр нет.
play-resume-alone = --resume продолжает сохранённую игру, поэтому игру, карту, --preset, --surface и --seed с ним не указывают.
play-keys-page = ↑↓ PgUp PgDn листать   Esc вернуться к игре
play-keys-over = Игра окончена.   Enter настоящая карта   PgUp все отчёты   Ctrl+C выйти
play-keys-last-page = ←↑↓→ листать   Esc ваш блокнот   Enter выйти

## Help

play-help = Помощь
play-rules = Правила
play-reports = Отчёты
play-help-keys =
    Tab             листать прежние обрывки блокнота
    PgUp            перечитать отчёты
    Ctrl+P          вернуть последний набранный приказ
    Esc             очистить строку приказа
play-help-words = - помощь, правила, карта, к неизведанному, выйти; сдаюсь: увидеть настоящую карту

## The end

play-true-map = Настоящая карта
play-rival-escaped = { $name } выбрался за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
play-rival-failed = { $name } не выбрался.
