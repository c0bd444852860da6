arena-title-ring = Ring, preset { $preset }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, seed { $seed }
arena-won-ring = Won, %
arena-mean-ring = Mean rounds
arena-deaths-ring = Deaths a seat
arena-note-ring = In brackets: 95% confidence intervals. A game is cut short at round { $limit }.
