arena-title-treasure = Treasure, preset { $preset }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, seed { $seed }
arena-won-treasure = Escaped, %
arena-mean-treasure = Mean moves
arena-deaths-treasure = Deaths a run
arena-note-treasure = In brackets: 95% confidence intervals. A run is cut short at step { $limit }. Moves leave out the runs that perished.
arena-not-in-game-treasure = { $option } is for Ring only.
