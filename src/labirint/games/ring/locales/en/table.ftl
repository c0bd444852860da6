table-wrong-game-ring = This is a map for Ring, not for the game chosen.
table-too-many-beasts = A map with more than { $limit } beasts can be played only at the referee’s desk.
table-no-cow = There is no cow in this labyrinth.
table-cow-route = The cow can only move and wait.
