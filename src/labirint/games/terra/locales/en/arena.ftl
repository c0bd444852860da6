arena-title-terra = Terra, preset { $preset }, games: { $games }, seed { $seed }
arena-won-terra = Won, %
arena-mean-terra = Mean rounds
arena-deaths-terra = Deaths a seat
arena-note-terra = In brackets: 95% confidence intervals. A game is cut short at round { $limit }.
arena-not-in-game-terra = Terra has no { $option }.
arena-terra-seats = Terra takes from { $least } to { $most } players.
