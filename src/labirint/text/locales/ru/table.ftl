table-game-unknown = Игры «{ $game }» нет. Есть такие: { $known }.
table-mode-unknown = В эту игру нельзя играть в режиме «{ $mode }».
table-wrong-game = Это карта для { $game ->
        [ring] «Кольца»
       *[treasure] «Сокровищ»
    }, а выбрана другая игра.
table-too-large-for-terms = По условиям дуэли лабиринт должен быть не больше { $width } × { $height }.
table-too-many-beasts = Если зверей на карте больше { $limit }, вести игру можно только вручную, командой host.
table-option-unknown = В этой игре нет настройки «{ $option }». Есть такие: { $known }.
table-option-number = Настройка «{ $option }» — целое число от { $least } до { $most }.
table-option-choice = Возможные значения настройки «{ $option }»: { $choices }.

table-name-empty = Нужно имя.
table-name-too-long = Имя должно быть не длиннее { $limit } знаков.
table-name-unprintable = В имени не может быть переводов строки и управляющих символов.
table-name-marks = В имени не может быть двоеточия, и оно не может начинаться с # или /.
table-name-taken = Имя «{ $name }» в этой игре уже занято. Выберите другое.
table-no-such-player = Игрока по имени «{ $name }» нет.
table-has-left = { $name } больше не участвует в игре.
table-full = Свободных мест нет: всего их { $limit }.
table-solo = Это игра для одного, и место уже занято.

table-over = Игра окончена.
table-not-over = Игра ещё не окончена.
table-run-over = { $name }: поход уже окончен.
table-not-started = Идти можно, когда оба лабиринта сданы.
table-already-started = Игра уже началась.
table-already-locked = Ваш лабиринт уже сдан, изменить его нельзя.
table-duel-has-started = Дуэль уже началась, отменить её нельзя. Можно сдаться.
table-rematch-exists = Реванш уже предложен.
table-paused = Игра на паузе.
table-not-paused = Игра не на паузе.
table-not-due = Срок ещё не подошёл.
table-not-in-this-game = В этой игре так нельзя.
table-moved-since = Вы уже не там, где были, когда писали этот приказ, поэтому он не выполнен. Прочтите новые отчёты и отправьте его снова, если он ещё нужен.
table-bot-too-late = Игра больше не ждёт приказа от этого бота.
table-no-autopilot = В этой игре бот не может ходить за человека.
table-program-too-long = С этим приказом программа выйдет слишком длинной: шагов { $steps }, а можно не больше { $limit }.
table-round-count = Число раундов должно быть от 1 до { $limit }.
table-no-cow = В этом лабиринте нет коровы.
table-cow-route = Корова умеет только ходить и стоять.
