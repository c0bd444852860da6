game-kind-treasure-solo = Treasure
game-kind-treasure-race = Treasure race
game-kind-treasure-daily = Daily labyrinth
game-kind-treasure-duel = Treasure duel
game-goal-treasure = Find the exit
game-results-treasures = Treasures
