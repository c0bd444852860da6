game-kind-ring-solo = Ring
game-kind-ring-group = Ring for a group
game-goal-ring = { $points_to_win ->
        [0] Destroy the ring
       *[other] Throw rings into volcanoes
    }
game-pitch-group-ring = Everyone walks one hidden labyrinth, racing to find rings and throw them into volcanoes. You say where you go, and are told what happens.
