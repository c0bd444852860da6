home-about-treasure = Find the exit in the fewest moves, past pits, monsters and a river.
home-duel = Treasure duel
home-duel-hint = Draw a labyrinth for a friend, and walk theirs
home-race = Treasure race
home-race-hint = One labyrinth for all; the fewest moves win
