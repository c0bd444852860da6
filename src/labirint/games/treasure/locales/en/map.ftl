map-no-entrance = { map-at-drawing } has no entrance. Put one (x) in a cell.
map-no-exit = { map-at-drawing } has no exit. Put one (o) in a cell.
map-second-entrance = Cell { $cell }: there is an entrance at { $first } already. Keep one of them.
map-second-exit = Cell { $cell }: there is an exit at { $first } already. Keep one of them.
map-holds-nothing = Cell { $cell }: only a chest, a bonus or the treasure room holds an item. Put one there, or remove “holds”.
map-not-a-monster = Cell { $cell }: a name, lives, moves and bombs belong to a monster. Put one (m) there, or remove them.
map-unfair-no-way-entrance = Cell { $cell }: there is no way from the entrance to the exit without a bomb. Remove a wall.
map-unfair-no-way-mouth = Cell { $cell }: there is no way from the river's mouth to the exit, so whoever falls in is trapped. Remove a wall.
map-unfair-deadly-entrance = Cell { $cell }: even the best way from the entrance is deadly (lives lost: { $lost } of { $lives }). Move a monster or stakes, or open a way round.
map-unfair-deadly-mouth = Cell { $cell }: even the best way from the river's mouth is deadly (lives lost: { $lost } of { $lives }). Move a monster or stakes, or open a way round.
map-object = { $object ->
    [entrance] Entrances (x)
    [exit] Exits (o)
    [room] Treasure rooms (tr)
    [chest] Chests (c)
    [pit] Pits (p)
    [stakes] Stakes (*)
    [river] River cells, without the mouth
    [mouth] River mouths (~)
    [bonus] Bonuses (b)
    [aid] Aid kits (a)
    [monster] Monsters (m)
   *[depot] Depot cells (d)
}
map-strict-too-few = { map-object }: { $count } of { $wanted }. Add the rest.
map-strict-too-many = { map-object }: { $count } instead of { $wanted }. Remove some, such as the one at { $cell }.
map-strict-size = The sheet is { $width } by { $height }. Make it { $wanted_width } by { $wanted_height }.
map-strict-monster = Cell { $cell }: this monster is too strong. It may take at most { $lives } lives, { $moves } moves and { $bombs } bomb.
map-strict-room-open = Cell { $cell }: the treasure room is open. Wall it on all four sides.
map-strict-room-far = Cell { $cell }: there is nowhere to blast the treasure room from. Open a way to a cell next to it, other than the river or the exit.
map-strict-chest-far = Cell { $cell }: this chest cannot be reached without a bomb. Open a way to it that passes neither the exit nor the river.
map-strict-river-fork = Cell { $cell }: two streams meet here. Make the river one line.
map-strict-depot-shape = Cell { $cell }: the depot is not a block of 2 by 2 cells. Put its four cells together.
map-strict-depot-wall = Cell { $cell }: there is a wall inside the depot. Remove it.
map-finish-failed = This drawing cannot be finished as it stands.
map-finish-no-room = The river or the depot does not fit: its drawn parts are too far apart or hemmed in, or there is too little free room.
map-finish-walled-off = Cell { $cell } is walled off from the rest of the labyrinth. Remove a wall.
map-finish-river-blocked = Cell { $cell }: the river flows into an object at { $next }. Move the object, or turn the arrow.
map-key-treasure = Key: x entrance, o exit, tr treasure room, c chest, b bonus, a aid kit, d depot, p pit, * stakes, m monster, ^ > v < river, ~ its mouth.
