desk-commands-treasure =
    /who               who is still walking
desk-orders-treasure = “3 north, east”, “bomb west”, “stop on find”, “resign”.
desk-state-walker = { $at }, lives { $lives }, bombs { $bombs }, ladders { $ladders }, moves { $moves }, { $outcome ->
    [escaped] escaped
    [perished] perished
    [resigned] resigned
   *[none] walking
}
desk-state-broken = walls blown up at
desk-state-destroyed = destroyed
desk-state-spent = spent
desk-not-in-game-treasure = /{ $command } is only for Ring. In Treasure an order is played at once.
