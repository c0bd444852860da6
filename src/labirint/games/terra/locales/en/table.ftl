table-wrong-game-terra = This is a map for Terra, not for the game chosen.
table-terra-no-start-now = A cell can be named only before the game starts, or on your own turn just after a wound.
table-terra-no-new-cells = You have named all the new cells that you may in this game.
table-terra-no-such-cell = Name a cell of this sheet, from A1 to { $last }.
