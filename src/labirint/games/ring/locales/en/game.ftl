game-kind-ring-solo = Ring
game-kind-ring-group = Ring for a group
game-goal-ring = Destroy the ring
