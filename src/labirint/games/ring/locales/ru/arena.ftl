arena-title-ring = «Кольцо», вариант { $preset }, { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }, зерно { $seed }
arena-won-ring = Победы, %
arena-mean-ring = Раундов в среднем
arena-deaths-ring = Смертей на игрока
arena-note-ring = В скобках — 95%-е доверительные интервалы. Игра прерывается на раунде { $limit }.
