editor-hint-room = Tap a cell: the four walls come with it.
editor-hint-depot = Tap its top left cell.
editor-holds = Holds
editor-monster-name = Name, if it has one
editor-monster-lives = Takes lives
editor-monster-moves = Adds moves
editor-monster-bombs = Steals bombs
