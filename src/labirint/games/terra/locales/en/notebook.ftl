notebook-began-sheet = the whole sheet
notebook-began-pit = after a pit
notebook-began-current = after the current
notebook-began-wound = after a wound
notebook-terra-found = a treasure was found
notebook-tip-first-terra = The notebook keeps everybody’s trail. Pits and rivers cut a trail into scraps.
notebook-terra-maybe-you = you may be here
notebook-terra-rival = a rival is here, by their place in the turn order
