name-game-null = Null
