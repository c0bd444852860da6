map-key-terra = Key: h hospital, a armory, p1 to p9 pits, ^ > v < river, ~ delta, T true treasure, t false treasure, b bullets, g grenades. A gap in the outer wall is an exit.
map-terra-switch = { map-at }: write true or false, without quotes.
map-terra-lone-pit = Cell { $cell }: a single pit leads nowhere. Add another, or remove this one.
map-terra-pit-twice = Cell { $cell }: there is a pit number { $number } already. Give this one another number.
map-terra-no-delta = Cell { $cell }: the river never reaches a delta. Let it flow into another river cell, or into a delta (~).
map-terra-river-circle = Cell { $cell }: the river flows in a circle. Turn an arrow so that it reaches a delta (~).
map-terra-not-on-land = Cell { $cell }: a treasure can lie only on land. Move it to a cell with no mark.
map-terra-no-true = { map-at-drawing } has no true treasure. Put one on land.
map-terra-second-true = Cell { $cell }: a second true treasure. Make it a false one.
map-terra-hidden-exit = Cell { $cell }: a hidden exit is a stretch of the outer wall, and there is none on side { $side }. Choose another side.
map-terra-no-exit = { map-at-drawing } has no exit. Leave a gap in the outer wall.
map-terra-wounded-start = Cell { $cell }: whoever starts wounded has no bullets and no treasure. Remove them, or the wound.
map-terra-lacks = The map has no { $what ->
    [hospital] hospital (h)
    [armory] armory (a)
    [false] false treasure
    [open_exit] open exit
   *[second_exit] second exit
}. Add one.
map-terra-no-way = Cell { $cell }: from here a player cannot get to stand in { $goal } without a grenade. Remove a wall, or move a pit or a river.
