## Reading an order back.

order-move = { $way ->
    [N] north
    [E] east
    [S] south
   *[W] west
}
order-shoot = shoot { order-move }
order-axe = axe { order-move }
order-no-axe = no axe
order-go = go { order-move }
order-wait = wait
order-follow = follow the corridor { order-move }
order-until = { $condition ->
    [wall] until a wall
    [passed] until you get through
    [find] until you find something
    [volcano] until a volcano
    [sight] until you see someone
    [beast] until a beast is near
    [hurt] until you are hurt
   *[fork] until a fork
}
order-if = { $condition ->
    [wall] if you hit a wall
    [passed] if you got through
    [find] if you found something
    [volcano] if you are on a volcano
    [sight] if you see someone
    [beast] if a beast is near
    [hurt] if you are hurt
   *[fork] if you are at a fork
}
order-otherwise-word = otherwise
order-more-steps = … and { $count ->
    [one] { $count } more step
   *[other] { $count } more steps
}
order-append = add to the program: { $steps }
order-cancel = cancel the program
order-resign = resign
order-explore = explore for { $count ->
    [one] { NUMBER($count, useGrouping: 0) } turn
   *[other] { NUMBER($count, useGrouping: 0) } turns
}
order-stop-cause = { $stop ->
    [wall] on a wall
    [find] on a find
    [death] on death
    [volcano] on a volcano
    [sight] on seeing someone
    [beast] when a beast is near
   *[hurt] when hurt
}
order-stop-on = stop { order-stop-cause }
order-stop-off = no stop { order-stop-cause }
# The reader knows these two notes, and order-append, by their words, so that a read-back can be sent again.
order-standing = still in force: { $stops }
order-left-out = left out: { $talk }
order-quoted = “{ $word }”

## Refusing one.

order-empty = There is no step in this order. Say where to go, such as “north” or “2 east, south”.
order-too-long = The order is too long: it may have { $limit } characters at most.
order-too-deep = Brackets and conditions may go { $limit } deep at most.
order-too-many-steps = The order is too long: a program may have { $limit } steps at most. Each “until” and each corridor counts as 100.
order-unknown = I don't know “{ $word }”. Leave it out, or put it another way.
order-unknown-like = I don't know “{ $word }”. Did you mean “{ $guess }”?
order-misplaced = I can't tell what “{ $word }” means here. Give the steps one by one, with commas between them.
order-diagonal = “{ $word }” is a diagonal, and there are none. For two moves, put a comma between them: “north, east”.
order-relative = “{ $word }” depends on which way you face, and nobody faces any way here. Say north, east, south or west.
order-condition = I can't tell what “{ $word }” asks about. A condition is about your own last report, as in “north until the wall” or “if I find something, east”.
order-until-what = I can't tell which steps “{ $word }” repeats. Put them in brackets before it, as in “(north, east) until I find something”.
order-if-what = I can't tell which steps depend on “{ $word }”. Put the condition first, then its steps: “north. If there is a wall, east, otherwise west”.
order-otherwise = “{ $word }” needs an “if” before it, as in “if there is a wall, east, otherwise west”.
order-branch-end = At “{ $word }” I can't tell which “if” still holds. End a branch with a full stop, or put the whole “if” in brackets.
order-nothing-before = “{ $word }” has no earlier move to refer to. Say north, east, south or west.
order-trail-lost = After a condition, a death or the river I can't tell which way “{ $word }” is. Say north, east, south or west.
order-no-way-back = I can't tell which way “{ $word }” is: the step before it met a wall, was no move, or itself went back. Say north, east, south or west.
order-which-way = I can't tell which way “{ $word }” is. Say north, east, south or west.
order-correction = With “{ $word }” I can't tell which steps still stand. Send only the ones that you mean.
order-remark = With “{ $word }” this reads as a remark, not an order. Say only what you do, as in “go north”.
order-no-such-condition = This game has no condition “{ $word }”.
order-to-the-wall = I can't tell what to do in “{ $word }”. To walk, say “north until the wall”; to blow the wall up in Treasure, say “bomb north”.
order-vague-count = How many is “{ $word }”? Give a number, such as “2 north”.
order-finding = There is no need for “{ $word }”: you pick things up as you enter their cell.
order-two-readings = “{ $word }” can be read in two ways. Give the steps one by one, with commas between them.
order-word-or-letters = “{ $word }” is a word, but also a row of directions. For the moves, put commas between its letters.
order-question = A move cannot be taken back, so send it without “{ $word }” once you are sure.
order-out-of-order = “{ $word }” puts a step before one that you have already given. Write the steps in the order that they happen.
order-preposition = In “{ $word }” the first letter may be a direction or a preposition. Put a comma after it, or write the direction in full.
order-arrow-or-then = In “{ $word }” the arrow may mean “east” or “then”. Use commas, or only arrows.
order-count-whole = “{ $word }” is not a count. Counts are whole numbers from 1.
order-count-large = “{ $word }” is too many: a count may be { $limit } at most.
order-count-alone = “{ $word }” has no step of its own to repeat. Write it next to its step, as in “3 north” or “(north, east) x3”.
order-count-two-ways = “{ $word }” may belong to the step before it or the one after. Put a comma on one side of it.
order-repeat-what = I can't tell what “{ $word }” repeats. Write the step again, or use a count: “(north, east) x3”.
order-negation = I don't understand “{ $word }” here. Say what you do, or “wait” to do nothing.
order-no-direction = “{ $word }” needs a direction after it: north, east, south or west.
order-drop-what = I can't tell what to do with “{ $word }”. You can “drop 2 arrows”, “drop axe” or “drop ring” in your own cell, or “throw ring” into the volcano that you stand on. The bow stays with you.
order-stop-when = “{ $word }” needs a reason, as in “stop on find”. To clear your program, say “cancel”.
order-side = “{ $word }” says where something is, not where to go. Say north, east, south or west.
order-alone = “{ $word }” must be the whole order. Send it by itself.
order-three-stops = I can't read “{ $word }”. Slashes are only for the three stops, as in “no/no/yes”: wall, find, death. Put commas between steps.
order-two-shots = “{ $word }” makes a second shot in one turn. Each shot needs its own move: “shoot north, east, shoot south, east”.
order-two-blows = “{ $word }” is a second order for the axe in one turn. Each blow needs its own move: “axe north, east”.
order-attack-without-move = “{ $word }” must be followed by its move, as in “shoot north, go east”.
order-no-axe-where = I can't tell which moves “{ $word }” is for. Put it before its move, as in “no axe, west”; for several, “(no axe, west) x3”.
order-and-what = Is “{ $word }” a move, or a second target? For a move, write “go” before it.
order-bracket = The bracket “{ $word }” has no pair.
order-explore-how-long = “{ $word }” needs a number of turns, as in “explore for 50 turns”.
order-stop-both-ways = The stop on “{ $word }” is turned both on and off. Leave one of the two.
order-not-in-game = There is no “{ $word }” in this game.
order-no-such-stop = This game has no stop on “{ $word }”.
