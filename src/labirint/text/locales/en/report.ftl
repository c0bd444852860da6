report-way = { $way ->
    [N] north
    [E] east
    [S] south
    [W] west
    [NE] north-east
    [SE] south-east
    [SW] south-west
   *[NW] north-west
}
report-side = { report-way }
report-round = Round { $round }.
report-rounds = Rounds { $first }–{ $last }, each time:
report-times = { $count } times over:
report-stopped = { $on ->
    [wall] Your program stopped at the wall.
    [find] Your program stopped at the find.
    [volcano] Your program stopped at the volcano.
    [sight] Your program stopped, as someone is in sight.
    [beast] Your program stopped because of a beast.
   *[other] The rest of your program is cancelled.
}
report-wall = There is a wall to the { report-way }.

## Ring.

report-shot = You shot { report-way }.
report-blow = You swung your axe { report-way }.
report-shot-and-blow = You shot { $shot } and swung your axe { $blow }.
report-throw = You threw your ring into the volcano.
report-killed-player = You killed { $name }.
report-killed = You killed { $who ->
    [bear] the bear
    [nazgul] a nazgul
    [gollum] Gollum
   *[cow] the cow
}.
report-passed = You went { report-way }.
report-volcano = You went { report-way }, onto a volcano.
report-found = You found { $things }.
report-dropped = You dropped { $things }.
report-ring-destroyed = It was a false one, and is gone. You are now somewhere else.
report-died = You died. You are now somewhere else, with only your bow.
report-died-at-the-end = You died.
report-won = It was the true ring, and this is Orodruin. You have won!
report-idle = You stood still.
report-sees-someone = You see someone.
report-sees-nobody = You see nobody.
report-beast-near = A beast is near.
report-game-over = The game is over. The winner is { $winner }.
report-game-over-nobody = The game is over, and nobody has won.
report-kit = You carry { $things }.
report-kit-bow = a bow

## Treasure.

report-start = You are at the entrance.
report-arrived = You went { report-way }{ $on ->
    [entrance] , back to the entrance.
    [exit] {" "}and found the exit!
    [room] , into the treasure room!
    [chest] {" "}and found a chest.
    [pit] {" "}and fell into a pit.
    [stakes] {" "}and ran onto stakes.
    [river] {" "}and fell into the river.
    [mouth] , to the river's mouth.
    [bonus] {" "}and found a bonus.
    [aid] {" "}and found an aid kit.
    [monster] {" "}and met a monster.
    [depot] , into the bomb depot.
   *[empty] .
}
report-arrived-spent = You went { report-way }, { $on ->
    [room] into the empty treasure room.
    [chest] to an empty chest.
    [bonus] to where a bonus lay.
    [aid] to a used aid kit.
    [monster] past a monster that bites no more.
   *[depot] into the empty depot.
}
report-monster-name = Its name is { $name }.
report-carried = The current carried you to its mouth.
report-blasted = { $what ->
    [wall] You blew up the wall to the { report-way }.
    [outer_wall] You threw a bomb { report-way }, but that is the outer wall, and it stands.
    [depot] You threw a bomb { report-way }, and a whole depot of bombs went off!
    [nothing] You threw a bomb { report-way }, and it hit nothing.
    [room] You threw a bomb { report-way } and destroyed the treasure room.
    [chest] You threw a bomb { report-way } and destroyed a chest.
    [pit] You threw a bomb { report-way } and filled in a pit.
    [stakes] You threw a bomb { report-way } and destroyed some stakes.
    [bonus] You threw a bomb { report-way } and destroyed a bonus.
    [aid] You threw a bomb { report-way } and destroyed an aid kit.
   *[monster] You threw a bomb { report-way } and destroyed a monster.
}
report-bombs = { $count ->
    [1] a bomb
   *[other] { $count } bombs
}
report-got = You got { $item ->
    [ladder] a ladder.
    [shield] a shield: it takes the next harm for you.
    [lantern] a lantern: it shows how far off the walls are.
    [compass] a compass: it points to the exit.
    [thread] the thread: it shows the best way out.
   *[bomb] { report-bombs }.
}
report-used = { $item ->
    [ladder] You climbed out, and left a ladder behind.
   *[shield] Your shield took the harm, and broke.
}
report-lost = It stole { report-bombs }.
report-lives = { $lives ->
    [1] a life
   *[other] { $lives } lives
}
report-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
report-hurt = You lost { report-lives }.
report-healed = You got back { report-lives }.
report-delayed = That cost you { $moves ->
    [one] { $moves } more move
   *[other] { $moves } more moves
}.
report-no-bombs = You have no bombs.
report-escaped = You escaped in { report-moves }.
report-perished = That was your last life: you have perished.
report-resigned = { $reason ->
    [closed] The game closed before you got out.
    [timed_out] Your time ran out.
    [removed] The referee took you out of the game.
   *[own] You resigned.
}
report-walls = { $count ->
    [1] Wall: { $sides }.
   *[other] Walls: { $sides }.
}
report-no-walls = No walls.
report-walled-in = Walls on all four sides.
report-sight = Lantern, cells to the wall: { $sides }.
report-exit = Compass: the exit is to the { report-way }.
report-thread = Thread: go { $sides }.
report-thread-or = or
report-no-thread = Thread: no way out without a bomb.
report-here = Lives { $lives }, bombs { $bombs }, ladders { $ladders }, moves { $moves }.

## For the referee, and for everyone after the end.

report-killer = { $by ->
    [bear] the bear
    [nazgul] a nazgul
    [gollum] Gollum
    [cow] the cow
   *[player] { $killer }
}
report-death = { $name } died at { $at }: { $cause ->
    [arrow] shot by { report-killer }.
    [own_arrow] their own arrow came round.
    [axe] struck by the axe of { report-killer }.
    [trampled] trampled by { report-killer }.
    [caught] caught by { report-killer }.
    [walked_into] walked into { report-killer }.
   *[true_ring] threw the true ring into a volcano that is not Orodruin.
}
