desk-commands-ring =
    /run               play rounds while everybody who is awake has a turn waiting
    /round [N]         play N rounds, whoever is ready
    /cow ROUTE         the cow's next moves and waits, by the sheet
    /sleep NAME        stop waiting for a player until their next order
    /who               whom the round waits for
desk-orders-ring = “3 north, east”, “shoot n, axe s, e”, “throw ring”, “+ west”, “stop on wall”, “cancel”.
desk-cow = The cow's route:
desk-state-round = After round { $round }:
desk-state-left = has left the game
desk-state-off-board = off the board
desk-state-compass = north { $north }, east { $east }
desk-state-heading = heading { $heading }
desk-state-arrows = { $count ->
    [one] { $count } arrow
   *[other] { $count } arrows
}
desk-state-floor = On the ground:
