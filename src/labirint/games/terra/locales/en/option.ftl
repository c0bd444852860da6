option-bullets-title = Bullets
option-bullets = Players start with, and can carry, { $value ->
    [1] 1 bullet
   *[other] { $value } bullets
}
option-grenades-title = Grenades
option-grenades = Players start with, and can carry, { $value ->
    [1] 1 grenade
   *[other] { $value } grenades
}
option-river-pull-title = How far a river carries
option-river-pull = A river carries a player { $value ->
    [1] 1 cell
   *[other] { $value } cells
}
option-outer-wall-told-title = The outer wall is told apart
option-outer-wall-told = { $value ->
    [true] Players are told when a wall is the outer one
   *[false] All walls feel alike
}
option-quiet-rounds-title = Quiet rounds to a draw
option-quiet-rounds = The game is drawn after { $value ->
    [1] 1 quiet round
   *[other] { $value } quiet rounds
}
