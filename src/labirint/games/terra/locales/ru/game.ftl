game-kind-terra-solo = Терра
game-kind-terra-group = Терра для компании
game-goal-terra = Вынесите настоящий клад
game-pitch-group-terra = Все ходят по очереди в одном скрытом лабиринте и слышат каждый ход. Побеждает тот, кто вынесет настоящий клад.
game-verdict-killed = Вы погибли от выстрела
game-verdict-lost = Вы не вернулись в лабиринт и выбыли
game-outcome-killed = гибель от выстрела
game-outcome-lost = пропажа снаружи
