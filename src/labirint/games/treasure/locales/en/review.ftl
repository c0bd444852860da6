review-unjoined = You took { $walked } steps over ground that you had drawn before the river. With the scraps joined, { $needed ->
    [0] you would have seen that they led back to the same cell.
   *[other] your map had a way of { $needed }.
}
review-vain-bomb = You spent a bomb where your map already showed that it would do no good.
review-gamble = A sign warned of this cell, at odds of about { $percent }%, and you did not have to risk it.
review-proved-hazard = The signs proved a hazard in this cell, and you did not have to walk into it.
review-known-hazard = This hazard was already on your map, and you did not have to walk into it.
review-thread = The thread showed a best way out, and you left it.
review-compass = The way { $way ->
    [N] north
    [E] east
    [S] south
   *[W] west
} was open, new and led towards the exit. You went another way, and came no nearer for { $moves } moves.
review-skill = { $mistakes ->
    [0] By what you knew at the time, you made no real mistake.
    [one] By what you knew at the time, you made one mistake.
   *[other] By what you knew at the time, you made { $mistakes } mistakes.
}
review-luck = { $moves ->
    [0] Luck led you into no dead end
    [one] Luck had its part: dead ends cost you { $moves } move
   *[other] Luck had its part: dead ends cost you { $moves } moves
}{ $lives ->
    [0] .
    [one] ; a hazard took a life with no warning.
   *[other] ; hazards took { $lives } lives with no warning.
}
review-luck-gambles = You risked { $gambles ->
    [one] one cell
   *[other] { $gambles } cells
} that a sign warned of, and met { $met ->
    [0] no hazard
    [one] one hazard
   *[other] { $met } hazards
}: { $luck ->
    [good] that was lucky.
    [bad] that was unlucky.
   *[even] about what the odds gave.
}
