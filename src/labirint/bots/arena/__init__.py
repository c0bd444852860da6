"""Seeded games between bots, and their figures. This is the referee's side: it alone sees the labyrinth."""
