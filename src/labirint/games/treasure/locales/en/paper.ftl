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
paper-hint-treasure = Draw the walls as you learn them, and a dot for each move. After the river, start again on a free spot.
paper-lives = Lives
paper-bombs = Bombs
paper-ladders = Ladders
paper-treasures = Treasures
