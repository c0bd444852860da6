option-lives-title = Lives at the start
option-lives = { $value ->
    [1] 1 life at the start
   *[other] { $value } lives at the start
}
option-bombs-title = Bombs at the start
option-bombs = { $value ->
    [0] No bombs at the start
    [1] 1 bomb at the start
   *[other] { $value } bombs at the start
}
option-ladders-title = Ladders at the start
option-ladders = { $value ->
    [0] No ladders at the start
    [1] 1 ladder at the start
   *[other] { $value } ladders at the start
}
option-monsters-bite-title = When monsters bite
option-monsters-bite = { $value ->
    [once] Each monster bites only once
   *[always] Monsters bite at every meeting
}
option-compass-title = Compass from the start
option-compass = { $value ->
    [true] The walker has a compass from the start
   *[false] The compass has to be found
}
option-signs-title = Signs of hazards
option-signs = { $value ->
    [true] Signs count the pits, stakes and monsters in the four cells next door, even behind a wall
   *[false] Nothing warns of a hazard
}
option-comeback-title = Moves to come back after perishing (0: never)
option-comeback = { $value ->
    [0] Losing the last life ends the run
    [one] Whoever perishes comes back, for { $value } move
   *[other] Whoever perishes comes back, for { $value } moves
}
