name-game-null = Null
name-flag = flag
