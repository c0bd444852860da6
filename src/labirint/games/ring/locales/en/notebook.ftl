notebook-dropped = you left something
notebook-found = you found something
notebook-beast-near = a beast was near
notebook-saw-someone = you saw someone
notebook-thrown-died = not Orodruin
notebook-thrown-destroyed = a false ring was thrown in
notebook-thrown-won = Orodruin
notebook-heap = { $what }: { $things }
notebook-arrows = { $count ->
        [one] { $count } arrow
       *[other] { $count } arrows
    }
notebook-axes = { $count ->
        [one] an axe
       *[other] { $count } axes
    }
notebook-rings = { $count ->
        [one] a ring
       *[other] { $count } rings
    }
notebook-tip-blocked = A dashed line is a wall or a volcano: without a ring you cannot tell.
notebook-tip-first-ring = The notebook draws itself as you walk. Arrowheads mark the sides you have not tried.
notebook-began-death = after a death
notebook-began-ring = after a false ring
notebook-home = home: you come back here after a throw or a death
notebook-glint = a ring glinted this way
