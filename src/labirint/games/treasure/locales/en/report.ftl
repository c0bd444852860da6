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
report-revived = That was your last life, but you get up again with all of them back. It costs { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}.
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
report-danger = Signs of { $count ->
    [1] a hazard
   *[other] { $count } hazards
} next door.
report-exit = Compass: the exit is to the { report-way }.
report-thread = Thread: go { $sides }.
report-thread-or = or
report-no-thread = Thread: no way out without a bomb.
report-here = Lives { $lives }, bombs { $bombs }, ladders { $ladders }, moves { $moves }.
