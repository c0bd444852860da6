editor-hint-terra-pit = Tap cells in the order that the pits lead.
editor-hint-terra-exit = Tap the outer wall, and again to take it back.
