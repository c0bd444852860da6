booklet-format = A booklet is a PDF. End the name “{ $path }” with .pdf.
booklet-count = { $count ->
    [one] The rules and { $count } labyrinth
   *[other] The rules and { $count } labyrinths
}
booklet-labyrinth = Labyrinth { $number }
booklet-how = How to use these pages
booklet-pairs = Split into small groups, and choose a host in each. You need only pencils.
booklet-host = Give each host a copy of page 3 and one of the labyrinths that follow it. The host shows the labyrinth to nobody.
booklet-player = Give each player a copy of page 2. Players say where they go, the host tells them what happens, and they draw what they learn.
booklet-swap = When the game is over, compare the drawings with the labyrinth. Then change hosts and take another.
