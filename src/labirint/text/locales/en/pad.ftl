pad-label = Steps
pad-north = North
pad-east = East
pad-south = South
pad-west = West
pad-shoot = Shoot
pad-axe = Axe
pad-throw = Throw
pad-wait = Wait
pad-drop = Drop
pad-bomb = Bomb
pad-plan = Plan
pad-plan-hint = Write the steps down, to send them together
pad-erase = Rub out the last step
pad-no-axe = No blow

pad-aim-shoot = Which way do you shoot?
pad-aim-axe = Which way do you strike?
pad-aim-bomb = Which way do you throw the bomb?
pad-aim-move = “{ $attack }”. Now step: which way?

pad-drop-title = Leave something here
pad-drop-hint = It takes no time. A dropped thing marks a cell, until somebody picks it up.
pad-drop-count = How many arrows
pad-drop-arrows = { $count ->
        [one] { $count } arrow
       *[other] { $count } arrows
    }
pad-drop-axe = The axe
pad-drop-ring = The ring

## These are sent as orders, so the order reader must understand them.

pad-say-north = north
pad-say-east = east
pad-say-south = south
pad-say-west = west
pad-say-shoot = shoot { $way }
pad-say-axe = axe { $way }
pad-say-no-axe = no axe
pad-say-bomb = bomb { $way }
pad-say-throw = throw ring
pad-say-wait = wait
pad-say-drop-arrows = drop { pad-drop-arrows }
pad-say-drop-axe = drop axe
pad-say-drop-ring = drop ring
