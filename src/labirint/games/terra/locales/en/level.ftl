level-terra-current = The current
level-terra-current-idea = A river carries you without saying which way. Work it out from what you meet next.
level-terra-pits = Three pits
level-terra-pits-idea = Pits lead round in a circle. From a pit, “onward” takes you to the next.
level-terra-thief = Stop the thief
level-terra-thief-idea = Your rival has the true treasure already. Place their trail on the sheet, and shoot.
