pad-shoot = Shoot
pad-axe = Axe
pad-throw = Throw
pad-drop = Drop
pad-no-axe = No blow
pad-aim-shoot = Which way do you shoot?
pad-aim-axe = Which way do you strike?
pad-drop-title = Leave something here
pad-drop-hint = It takes no time. A dropped thing marks a cell, until somebody picks it up.
pad-drop-count = How many arrows
pad-drop-arrows = { $count ->
        [one] { $count } arrow
       *[other] { $count } arrows
    }
pad-drop-axe = The axe
pad-drop-ring = The ring
pad-say-shoot = shoot { $way }
pad-say-axe = axe { $way }
pad-say-no-axe = no axe
pad-say-throw = throw ring
pad-say-drop-arrows = drop { pad-drop-arrows }
pad-say-drop-axe = drop axe
pad-say-drop-ring = drop ring
