pad-label = Steps
pad-north = North
pad-east = East
pad-south = South
pad-west = West
pad-wait = Wait
pad-plan = Plan
pad-plan-hint = Write the steps down, to send them together
pad-erase = Rub out the last step

pad-aim-move = “{ $attack }”. Now step: which way?

## These are sent as orders, so the order reader must understand them.

pad-say-north = north
pad-say-east = east
pad-say-south = south
pad-say-west = west
pad-say-wait = wait
