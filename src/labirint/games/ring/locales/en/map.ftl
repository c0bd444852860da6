map-heap = { map-at }: cell { $cell } has more than { $most } things of one kind. Take some away.
map-no-plain-cell = { map-at-drawing } has only volcanoes and rocks. Leave a plain cell to stand in.
map-on-rock = Cell { $cell } is a rock, and { $key ->
    [things] things cannot lie
    [beasts] a beast cannot stand
   *[starts] a player cannot start
} on it. Choose another cell, or remove the rock.
map-on-volcano = Cell { $cell } is a volcano, and { $key ->
    [things] things cannot lie
   *[starts] a player cannot start
} on it. Choose another cell, or remove the volcano.
map-second-bear = Cell { $cell }: a map has one bear at most. Remove this one.
map-strict-cells = Cells, not counting rocks: { $count }. Make it { $least } to { $most }.
map-strict-lacks = The map has no { $what ->
    [orodruin] Orodruin (o)
    [volcano] volcano (v) besides Orodruin
    [true] true ring
    [false] false ring
    [axe] axe
    [bear] bear
    [nazgul] nazgul
    [gollum] Gollum
   *[cow] cow
}. Add one.
map-strict-second-orodruin = Cell { $cell }: a second Orodruin. Make it a plain volcano (v).
map-strict-second-true-ring = Cell { $cell }: a second true ring. Make it a false one.
map-strict-cut-off = Cell { $cell } { $count ->
    [one] is
   *[other] and its neighbours, { $count } cells in all, are
} cut off from { $rest } by walls or volcanoes. Remove a wall.
map-strict-volcano-shut = Cell { $cell }: this volcano cannot be entered from a plain cell. Remove one of its walls.
map-strict-line = Cell { $cell }: the straight line { $way ->
    [across] across
   *[down] down
} through this cell meets no wall and closes on itself. Put a wall on it.
map-finish-ring = Only a Treasure labyrinth can be finished for you. For Ring, start from a generated one.
map-key-ring = Key: o Orodruin, v volcano, # rock, R true ring, r false ring, x axe, a arrows, B bear, N nazgul, G Gollum, C cow.
