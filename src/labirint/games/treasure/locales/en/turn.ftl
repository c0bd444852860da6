turn-kit-lives = Lives: { $count }
turn-kit-bombs = Bombs: { $count }
turn-kit-ladders = Ladders: { $count }
turn-kit-moves = Moves: { $count }
turn-example-treasure = Or type: 2 south, bomb east
turn-key-bomb = bomb, then its direction
turn-stop-hurt = I am hurt
turn-figure-treasures = treasures
