name-game-ring = Ring
name-game-treasure = Treasure
name-north = north
name-east = east
name-south = south
name-west = west
name-surface-plane = plane
name-surface-cylinder = cylinder
name-surface-moebius = Möbius strip
name-surface-torus = torus
name-surface-klein = Klein bottle
name-surface-projective = projective plane
name-surface-pillow = pillow
name-surface-triangle = triangle
name-player = player
name-bear = bear
name-nazgul = nazgul
name-gollum = Gollum
name-cow = cow
name-volcano = volcano
name-orodruin = Orodruin
name-rock = rock
name-wall = wall
name-ring = ring
name-ring-true = true ring
name-ring-false = false ring
name-arrow = arrow
name-axe = axe
name-empty = empty cell
name-entrance = entrance
name-exit = exit
name-room = treasure room
name-chest = chest
name-pit = pit
name-stakes = stakes
name-river = river
name-mouth = river mouth
name-bonus = bonus
name-aid = aid kit
name-monster = monster
name-depot = depot
name-bomb = bomb
name-ladder = ladder
name-shield = shield
name-lantern = lantern
name-compass = compass
name-thread = thread
name-life = life
name-and = and

## Numbers of things, as they are found or dropped.

name-arrows = { $count ->
    [1] an arrow
   *[other] { $count } arrows
}
name-axes = { $count ->
    [1] an axe
   *[other] { $count } axes
}
name-rings = { $count ->
    [1] a ring
   *[other] { $count } rings
}
