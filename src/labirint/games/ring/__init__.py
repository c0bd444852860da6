"""Ring: many players in one labyrinth, on a surface glued in unknown ways."""
