desk-commands-terra =
    /start             start the game; after that a turn is played as soon as it is there
    /sleep NAME        stop waiting for a player until their next order
    /who               whose turn it is
desk-orders-terra = “start B3”, “shoot east, north, grenade west”, “onward”, “wait”, “resign”.
desk-not-in-game-terra = There is no /{ $command } in Terra. After /start, a turn is played as soon as it is there.
desk-terra-turn = Round { $round }, { $name } to move:
desk-terra-floor = On the ground:
desk-terra-blasted = Walls blown up:
desk-terra-out = out of the game
desk-terra-not-started = not in the labyrinth yet
desk-terra-outside = outside
