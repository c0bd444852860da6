arena-title-terra = «Терра», вариант { $preset }, игр: { $games }, зерно { $seed }
arena-won-terra = Победы, %
arena-mean-terra = Раундов в среднем
arena-deaths-terra = Смертей на место
arena-note-terra = В скобках — 95%-е доверительные интервалы. Игра прерывается на раунде { $limit }.
arena-not-in-game-terra = В «Терре» нет параметра { $option }.
arena-terra-seats = В «Терре» может быть от { $least } до { $most } игроков.
