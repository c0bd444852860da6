arena-title-treasure = «Сокровища», вариант { $preset }, { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }, зерно { $seed }
arena-won-treasure = Выходы, %
arena-mean-treasure = Ходов в среднем
arena-deaths-treasure = Смертей за игру
arena-note-treasure = В скобках — 95%-е доверительные интервалы. Игра прерывается на шаге { $limit }. Ходы считаются без игр, в которых бот погиб.
arena-not-in-game-treasure = Параметр { $option } есть только у «Кольца».
