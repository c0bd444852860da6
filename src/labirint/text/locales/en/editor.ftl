editor-title = Editor
editor-undo = Undo
editor-redo = Redo
editor-caught-up = The drawing was changed in another tab. Here it is as it now stands: try again.
editor-overtaken = The drawing changed while you waited, so it is left as you drew it. Try again.
editor-in-the-way = Something is in the way. Move it or erase it first.

## The palette

editor-palette = Tools
editor-tool-hand = Pick and move
editor-tool-wall = Walls
editor-tool-eraser = Eraser
editor-tool-start = Start
editor-left = { $count } left to place
editor-excess = { $count } too many
editor-placed = { $count } placed
editor-hint-hand = Tap a cell to set it up. Drag what is in it, or the sheet itself.
editor-hint-wall = { $pointer ->
    [finger] Drag along the lines. A tap adds or removes one wall. Two fingers zoom.
   *[mouse] Drag along the lines. A click adds or removes one wall. The wheel zooms; hold Shift to move the sheet.
}
editor-hint-eraser = Rub over walls, or over what is in a cell.
editor-hint-river = Drag from the source to the mouth, or from any river cell to redraw the rest.
editor-hint-place = Tap a cell to place it.
editor-hint-pile = Each tap adds one.
editor-hint-start = Tap where the first player starts, then the second, and so on.

## The sheet

editor-sheet-label = The sheet. Arrows move the cursor, Shift with an arrow adds or removes a wall, Enter uses the tool, Delete clears the cell.
editor-keys = On the sheet: arrows move, Shift+arrow adds or removes a wall, Enter places, Delete clears. Ctrl+Z undoes.
editor-cell = Cell { $cell }
editor-cell-walls = Walls: { $sides }
editor-cell-count = Cells, not counting rocks: { $count }.
editor-set-up = Set up
editor-clear-cell = Clear the cell

## The check

editor-check = The check
editor-terms = Terms
editor-terms-standard = Standard
editor-terms-kids = For children
editor-terms-any = Any fair labyrinth
editor-ready = Ready to play
editor-plays = Playable, with remarks
editor-unfinished = Not finished yet
editor-flaws = { $count ->
    [one] { $count } thing to fix
   *[other] { $count } things to fix
}
editor-not-strict = This map can be played. It departs from the classic game in these ways:
editor-left-to-place = Left to place:
editor-best-way = Show the best way with no ladder or bombs: { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}{ $lives ->
    [0] {""}
    [one] , { $lives } life lost
   *[other] , { $lives } lives lost
}
editor-par = Par: { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
editor-par-about = How long the strong bot usually takes, walking blind.
editor-no-par = No par: the strong bot seldom gets out.
editor-finish = Finish it for me
editor-finish-nothing = There is nothing left to add.
editor-finish-again = Try another way
editor-finish-failed = This cannot be finished yet

## Starting and setting up

editor-new = New map
editor-new-hint = Undo brings your current map back.
editor-preset = Kind of labyrinth
editor-blank = Blank sheet
editor-generate = Generated map
editor-open = Open a file
editor-paste = Or paste a map, or a maze from another program
editor-open-pasted = Open the text
editor-opened-as = Opened as a map for { $game }.
editor-booklet = A booklet to print
editor-booklet-hint = The rules, a player’s sheet and six new labyrinths, to play with no screen at all.
editor-other-game = This is a map for another game, { $game }. Open it in that game’s editor.
editor-settings = Sheet and options
editor-map-title = Title
editor-map-author = Author
editor-width = Columns
editor-height = Rows
editor-surface = Surface
editor-change-surface = Change the surface
editor-any-surface = any
editor-shift = Shift, in columns
editor-options = Options
editor-apply = Apply

## Using the map

editor-walk = Test walk
editor-walker = Tester
editor-walk-blind = Blind
editor-walk-map = On the map
editor-back = Back to drawing
editor-download = Download
editor-map-file = Map file
editor-map-file-hint = Plain text. Open it here again, or host a game on it.
editor-host-sheet = Host’s sheet (PDF)
editor-player-sheet = Blank player’s sheet (PDF)
editor-picture = Picture (PNG)
editor-paper-hint = Print both sheets to play at the kitchen table.
editor-paper-unplayable = Finish the map to print the sheets.
editor-challenge = Challenge a friend
editor-host = Host a game
editor-challenge-duel = Duel
editor-challenge-race = Race
editor-duel-title = Your labyrinth for the duel
editor-time-left = Time left:
editor-duel-closed = There is no labyrinth left for you to draw in this game.
editor-duel-no-seat = This browser has no seat in that duel. Go back to the game and join it, or open your private link.
editor-hand-in = Hand it in
editor-hand-in-title = Hand in this labyrinth?
editor-hand-in-text = Once it is locked, you cannot change it.
editor-hand-in-yes = Lock it
editor-locking = Handing it in…
editor-other-locked = This labyrinth was not handed in: you have already locked another.
editor-duel-kept = The duel takes no more labyrinths from you. Your drawing is still here.
