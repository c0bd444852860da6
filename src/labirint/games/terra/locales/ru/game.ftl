game-kind-terra-solo = Терра
game-kind-terra-group = Терра для компании
game-goal-terra = Вынесите настоящий клад
game-pitch-group-terra = Все ходят по очереди в одном скрытом лабиринте и слышат каждый ход. Побеждает тот, кто вынесет настоящий клад.
game-verdict-killed = Вы погибли от выстрела
game-verdict-lost = Вы не вернулись в лабиринт и выбыли
game-outcome-killed = гибель от выстрела
game-outcome-lost = пропажа снаружи
game-fact-pace-terra = На ход даётся { $span }, иначе он пропускается. После { $missed } { $missed ->
        [one] пропуска
       *[other] пропусков подряд
    } игрока больше не ждут.
game-first-order-terra = Выберите клетку
