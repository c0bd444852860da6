"""The secret: the labyrinth, and how a walker's step changes it."""
