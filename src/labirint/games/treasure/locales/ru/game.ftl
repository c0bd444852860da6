game-kind-treasure-solo = Сокровища
game-kind-treasure-race = Сокровища: гонка
game-kind-treasure-daily = Лабиринт дня
game-kind-treasure-duel = Сокровища: дуэль
game-goal-treasure = Найдите выход
game-results-treasures = Клады
