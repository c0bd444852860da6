name-game-ring = Ring
name-bear = bear
name-nazgul = nazgul
name-gollum = Gollum
name-cow = cow
name-volcano = volcano
name-orodruin = Orodruin
name-rock = rock
name-ring = ring
name-ring-true = true ring
name-ring-false = false ring
name-arrow = arrow
name-axe = axe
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
