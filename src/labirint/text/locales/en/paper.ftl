## labirint render

paper-format = Cannot tell what to make of “{ $path }”. End the name with .svg, .png or .pdf.
paper-unwritable = Cannot write “{ $path }”: { $reason }.

## The host's sheet

paper-host = For the host’s eyes only
paper-author = by { $author }
paper-rules = How to run the game
paper-changed = This map changes the rules below. { $options }.
paper-more = The rest is in the map file.
paper-about-entrance = The walk starts here.
paper-about-exit = The walk ends here.
paper-about-room = Takes a bomb to enter.
paper-about-chest = Holds one item.
paper-about-pit = Takes a ladder, or adds 2 moves.
paper-about-stakes = Cost 1 life every time.
paper-about-river = Carries the player to the mouth.
paper-about-mouth = Where the river ends.
paper-about-bonus = Gives its item once.
paper-about-aid = Gives back 2 lives, once.
paper-about-monster = { $bite ->
    [once] Attacks only once.
   *[always] Attacks every time.
}
paper-about-depot = 6 bombs, once. Bombing it costs 2 lives.
paper-best-way = { $moves ->
    [one] Best way: { $moves } move
   *[other] Best way: { $moves } moves
}
paper-about-rock = Nobody can enter it.
paper-toll-lives = { $count ->
    [one] −{ $count } life
   *[other] −{ $count } lives
}
paper-toll-moves = { $count ->
    [one] +{ $count } move
   *[other] +{ $count } moves
}
paper-toll-bombs = { $count ->
    [one] −{ $count } bomb
   *[other] −{ $count } bombs
}
paper-toll-none = harmless
paper-starts = Starts, in order
paper-way = { $side ->
    [N] up
    [E] right
    [S] down
   *[W] left
}
paper-heading = flies { $way }
paper-compass = north is { $north }, east is { $east }
paper-seam = Seam { $number }
paper-seam-about = { $number ->
    [1] Its edges are glued arrow to arrow. Each opening names the cell it leads to.
   *[other] Glued arrow to arrow as well.
}
paper-seam-twist = { $twist ->
    [SE] On crossing, up and down swap.
    [NW] On crossing, left and right swap.
    [SW] On crossing, all directions reverse.
   *[quarter] Directions turn a quarter: clockwise on leaving by the left or right edge, and back on the way back.
}
paper-roster-player = Player
paper-roster-compass = Compass
paper-roster-cells = Cell
paper-roster-arrows = Arrows
paper-roster-axe = Axe
paper-roster-ring = Ring

## The player's sheet

paper-player = Player: ______________________
paper-hint-treasure = Draw the walls as you learn them, and a dot for each move. After the river, start again on a free spot.
paper-hint-ring = Start anywhere, and draw what the host tells you. After a death, start again on a free spot.
paper-north = N
paper-lives = Lives
paper-bombs = Bombs
paper-ladders = Ladders
paper-treasures = Treasures
paper-arrows = Arrows
paper-deaths = Deaths
paper-moves = Moves
paper-rounds = Rounds
paper-tally = a stroke for each, five to a box
