## labirint render

paper-format = Cannot tell what to make of “{ $path }”. End the name with .svg, .png or .pdf.
paper-unwritable = Cannot write “{ $path }”: { $reason }.

## The host's sheet

paper-host = For the host’s eyes only
paper-author = by { $author }
paper-rules = How to run the game
paper-changed = This map changes the rules below. { $options }.
paper-more = The rest is in the map file.

## The player's sheet

paper-player = Player: ______________________
paper-north = N
paper-moves = Moves
paper-tally = a stroke for each, five to a box
