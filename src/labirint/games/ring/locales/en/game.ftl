game-kind-ring-solo = Ring
game-kind-ring-group = Ring for a group
game-goal-ring = Destroy the ring
game-pitch-group-ring = Everyone walks one hidden labyrinth, and whoever throws the true ring into Orodruin wins. You say where you go, and are told what happens.
