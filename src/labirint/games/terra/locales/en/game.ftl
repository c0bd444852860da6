game-kind-terra-solo = Terra
game-kind-terra-group = Terra for a group
game-goal-terra = Carry the true treasure out
game-pitch-group-terra = Everyone takes turns in one hidden labyrinth and hears every turn. Whoever carries the true treasure out wins.
