"""The secret part: the labyrinth, and the game that is played in it."""
